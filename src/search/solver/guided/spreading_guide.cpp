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
    const Gait& gait = space_.puzzle.gait(way_);
    const Layout& layout = space_.layout;
    return std::none_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
        return layout.is_free(gait.target(box, side)) && layout.is_free(gait.footing(box, side));
    });
}

/// Among the boxes that could need `square` to move, and the one on it.
int SpreadingGuide::cramped_around(Square square) const {
    const Layout& layout = space_.layout;
    int count = int{layout.has_box(square) && is_cramped(square)};
    for (const Direction side : all_directions) {
        Square other = space_.puzzle.beside(square, side);
        if (way_ == Way::backward && layout.is_free(other))
            other = space_.puzzle.beside(other, side);
        count += int{layout.has_box(other) && is_cramped(other)};
    }
    return count;
}

Features SpreadingGuide::survey() {
    here_ = features_of(0, space_.routes.clutter());
    for (const Square box : space_.layout.boxes()) {
        here_.blockers += int{is_cramped(box)};
        here_.distance += depths_[index(box)];
    }
    return here_;
}

void SpreadingGuide::offer(const std::vector<Stop>& stops, Options& options) {
    Layout& layout = space_.layout;
    const Square from = stops[0].box;
    const std::size_t box = layout.box_at(from);
    space_.meter.work(10 * stops.size());
    int cramped = here_.blockers - cramped_around(from);
    layout.move_box(box, {});
    cramped += cramped_around(from);
    for (const Stop& stop : std::span(stops).subspan(1)) {
        Features features = features_of(0, stop.clutter);
        features.distance = here_.distance - depths_[index(from)] + depths_[index(stop.box)];
        features.blockers = cramped - cramped_around(stop.box);
        layout.move_box(box, stop.box);
        features.blockers += cramped_around(stop.box);
        layout.move_box(box, {});
        options.push_back({{from, stop.box, stop.side}, features});
    }
    layout.move_box(box, from);
}

void SpreadingGuide::advise(Ballot& ballot) {
    advise_descent(ballot);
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
