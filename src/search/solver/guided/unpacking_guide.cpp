#include "search/solver/guided/unpacking_guide.h"

namespace sokotty::solver {
namespace {

/// A start square at this many steps from the goals is clear of them.
constexpr int far_enough = 6;

} // namespace

UnpackingGuide::UnpackingGuide(Workspace& space, Rng& rng)
    : space_(space), order_(static_cast<Order>(rng.below(3))),
      depths_(walks_to(space.puzzle, space.meter, space.puzzle.targets(Way::forward))),
      exits_(space.puzzle.board()) {}

/// Boxes that start near the goals are packed first, so their squares are used last.
void UnpackingGuide::mark_exits() {
    const std::vector<Square>& starts = space_.puzzle.targets(Way::backward);
    for (const Square start : starts)
        exits_[start] = true;
    for (const Square box : space_.state.boxes())
        if (!is_present(box))
            exits_[departed(box)] = false;
    int deepest = 0;
    for (const Square start : starts)
        deepest = std::max(deepest, exits_[start] ? depth(start) : 0);
    const int least = std::min(far_enough, deepest - deepest / 4);
    for (const Square start : starts)
        exits_[start] = exits_[start] && depth(start) >= least;
}

Features UnpackingGuide::survey() {
    mark_exits();
    here_ = features_of(0, space_.routes.clutter());
    for (const Square box : space_.state.boxes()) {
        if (!is_present(box))
            continue;
        ++here_.todo;
        here_.strays += int{is_goal(box)};
        here_.distance += depth(box);
    }
    const bool is_done = space_.state.is_finished(Way::backward) &&
                         space_.areas.is_reached(space_.puzzle.start().player());
    return is_done ? Features{} : here_;
}

void UnpackingGuide::offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) {
    const Square box = waypoints[0].box;
    const int strays = here_.strays - int{is_goal(box)};
    const int distance = here_.distance - depth(box);
    for (const Waypoint& waypoint : std::span(waypoints).subspan(1)) {
        Features features = features_of(here_.todo, waypoint.clutter);
        features.strays = strays + int{is_goal(waypoint.box)};
        features.distance = distance + depth(waypoint.box);
        options.push_back({{box, waypoint.box, waypoint.side}, features});
    }
    Features without = features_of(here_.todo - 1, space_.routes.clutter_without_box());
    without.strays = strays;
    without.distance = distance;
    offer_exits(waypoints, without, options);
}

/// Start squares that serve the same goals are as good as each other, so only the deepest counts.
void UnpackingGuide::offer_exits(const std::vector<Waypoint>& waypoints, const Features& without,
                                 MoveOptions& options) {
    const TargetReach& goals = space_.forward.deadlocks.reach();
    const Square box = waypoints[0].box;
    const auto first = static_cast<std::ptrdiff_t>(options.size());
    for (const Waypoint& waypoint : waypoints) {
        if (!exits_[waypoint.box] ||
            !space_.puzzle.accepts(Way::backward, waypoint.box, space_.state.tag_at(box)))
            continue;
        const BoxMove step{box, departed(waypoint.box),
                           waypoint.box == box ? waypoints[1].side : waypoint.side};
        const auto like =
            std::find_if(options.begin() + first, options.end(), [&](const MoveOption& option) {
                return goals.from(departed(option.step.to)) == goals.from(waypoint.box);
            });
        if (like == options.end())
            options.push_back({step, without});
        else if (depth(waypoint.box) > depth(departed(like->step.to)))
            like->step = step;
    }
}

Rank UnpackingGuide::cost_of_exit(const MoveOption& option) const {
    if (is_present(option.step.to))
        return Rank::worst();
    const Square exit = departed(option.step.to);
    const int length = space_.puzzle.straight_distance(option.step.from, exit);
    return Rank()
        .then(option.features.strays, 12)
        .then(option.features.areas, 8)
        .then(option.features.cuts, 8)
        .then(order_ == Order::nearest_first ? length : 0, 10)
        .then_highest(order_ == Order::farthest_first ? length : 0, 10)
        .then_highest(depth(exit), 15);
}

void UnpackingGuide::advise(Advice& advice) {
    if (advice.choose([&](const MoveOption& option) { return cost_of_exit(option); }))
        return;
    advice.choose([&](const MoveOption& option) {
        const bool unpacks =
            is_goal(option.step.from) && option.features.distance > advice.here().distance;
        return unpacks && advice.is_harmless(option) ? option.rank : Rank::worst();
    });
    advice.improve(&Features::areas);
    advice.improve(&Features::cuts);
    advice.explore();
}

Rank UnpackingGuide::rank(const Features& features) const {
    return Rank()
        .then(features.todo, 12)
        .then(features.areas, 6)
        .then(features.strays, 12)
        .then(features.cuts, 7)
        .then_highest(features.distance, 16);
}

Rank UnpackingGuide::cell(const Features& features) const {
    Features coarse = features;
    coarse.distance = 0;
    return rank(coarse);
}

} // namespace sokotty::solver
