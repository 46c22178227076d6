#include "search/solver/guided/approach_guide.h"

namespace sokotty::solver {

ApproachGuide::ApproachGuide(Workspace& space, Way way, std::span<const Square> targets, Rng& rng)
    : space_(space),
      priority_(rng.below(2) == 0 ? Priority::blend : static_cast<Priority>(rng.below(2))),
      has_more_advisors_(rng.below(2) == 0), distances_(space.puzzle, space.meter, way, targets),
      wanted_(space.puzzle.board(), -1) {
    for (std::size_t target = 0; target < targets.size(); ++target)
        wanted_[targets[target]] = space.puzzle.tags()[target];
}

Features ApproachGuide::features_with(std::size_t box, const Waypoint& waypoint) {
    const int estimate = distances_.estimate(box, waypoint.box);
    Features features = features_of(estimate / too_far, waypoint.clutter);
    features.strays = strays_ - int{is_astray(box, space_.state.boxes()[box])} +
                      int{is_astray(box, waypoint.box)};
    features.distance = estimate % too_far;
    return features;
}

Features ApproachGuide::survey() {
    const std::vector<Square>& boxes = space_.state.boxes();
    distances_.survey(space_.state);
    strays_ = 0;
    for (std::size_t box = 0; box < boxes.size(); ++box)
        strays_ += int{is_astray(box, boxes[box])};
    return features_with(0, {.box = boxes[0], .clutter = space_.routes.clutter()});
}

void ApproachGuide::offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) {
    const Square box = waypoints[0].box;
    for (const Waypoint& waypoint : std::span(waypoints).subspan(1))
        options.push_back({{box, waypoint.box, waypoint.side},
                           features_with(space_.state.box_at(box), waypoint)});
}

void ApproachGuide::advise(Advice& advice) {
    advise_descent(advice);
    if (!has_more_advisors_)
        return;
    advice.improve(&Features::strays);
    advice.improve(&Features::cuts);
    advice.explore();
}

Rank ApproachGuide::rank(const Features& features) const {
    Rank rank = Rank().then(features.todo, 6);
    switch (priority_) {
    case Priority::areas: rank = rank.then(features.areas, 10).then(features.strays, 12); break;
    case Priority::blend:
        rank = rank.then(2 * features.strays + 6 * features.areas + features.distance / 2, 16)
                   .then(features.cuts, 10);
        break;
    case Priority::distance: rank = rank.then(features.distance + 4 * features.areas, 16); break;
    }
    return rank.then(features.distance, 16);
}

Rank ApproachGuide::cell(const Features& features) const {
    return Rank()
        .then(features.areas, 16)
        .then(priority_ == Priority::distance ? features.distance / 2 : features.strays, 16);
}

} // namespace sokotty::solver
