#include "search/solver/guided/spreading_guide.h"

namespace sokotty::solver {

SpreadingGuide::SpreadingGuide(Workspace& space, Way way, Rng& rng)
    : space_(space), way_(way),
      depths_(walks_to(space.puzzle, space.meter, space.puzzle.targets(Way::forward))) {
    // A little noise makes each search end somewhere else.
    for (Distance& depth : depths_)
        depth = static_cast<Distance>(std::min<int>(2 * depth + rng.between(0, 3), too_far));
}

/// It has no room to move, wherever the player is.
bool SpreadingGuide::is_cramped(Square box) const {
    const MoveOffsets& offsets = space_.puzzle.offsets(way_);
    const SearchState& state = space_.state;
    return std::none_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
        return state.is_free(offsets.target(box, side)) &&
               state.is_free(offsets.footing(box, side));
    });
}

/// Among the boxes that could need `square` to move, and the one on it.
int SpreadingGuide::cramped_around(Square square) const {
    const SearchState& state = space_.state;
    int count = int{state.has_box(square) && is_cramped(square)};
    for (const Direction side : all_directions) {
        Square other = space_.puzzle.beside(square, side);
        if (way_ == Way::backward && state.is_free(other))
            other = space_.puzzle.beside(other, side);
        count += int{state.has_box(other) && is_cramped(other)};
    }
    return count;
}

Features SpreadingGuide::survey() {
    here_ = features_of(0, space_.routes.clutter());
    for (const Square box : space_.state.boxes()) {
        here_.blockers += int{is_cramped(box)};
        here_.distance += depths_[index(box)];
    }
    return here_;
}

void SpreadingGuide::offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) {
    SearchState& state = space_.state;
    const Square from = waypoints[0].box;
    const std::size_t box = state.box_at(from);
    space_.meter.work(10 * waypoints.size());
    int cramped = here_.blockers - cramped_around(from);
    state.move_box(box, {});
    cramped += cramped_around(from);
    for (const Waypoint& waypoint : std::span(waypoints).subspan(1)) {
        Features features = features_of(0, waypoint.clutter);
        features.distance = here_.distance - depths_[index(from)] + depths_[index(waypoint.box)];
        features.blockers = cramped - cramped_around(waypoint.box);
        state.move_box(box, waypoint.box);
        features.blockers += cramped_around(waypoint.box);
        state.move_box(box, {});
        options.push_back({{from, waypoint.box, waypoint.side}, features});
    }
    state.move_box(box, from);
}

void SpreadingGuide::advise(Advice& advice) {
    advise_descent(advice);
}

Rank SpreadingGuide::rank(const Features& features) const {
    return Rank()
        .then(features.areas, 10)
        .then(features.cuts, 10)
        .then(features.areas == 1 ? features.blockers : 0, 10)
        .then_highest(features.distance, 24);
}

Rank SpreadingGuide::cell(const Features& features) const {
    return Rank().then(features.areas, 16).then(features.cuts, 16);
}

} // namespace sokotty::solver
