#include "search/solver/deadlocks.h"

#include <algorithm>

namespace sokotty::solver {
namespace {

constexpr std::size_t most_squares_remembered = 1'000'000;

} // namespace

Deadlocks::Deadlocks(const Puzzle& puzzle, Meter& meter, Way way)
    : puzzle_(puzzle), meter_(meter), way_(way), reach_(puzzle, meter, way, puzzle.targets(way)),
      freeze_(puzzle, meter, way, reach_), forced_(puzzle, meter, reach_, freeze_),
      reaches_(&meter), frozen_(&meter) {}

const TargetReach& Deadlocks::reach_around(const std::vector<Square>& frozen) {
    if (frozen.empty())
        return reach_;
    frozen_.assign(frozen.begin(), frozen.end());
    std::sort(frozen_.begin(), frozen_.end());
    if (reaches_.size() * puzzle_.board().square_count() > most_squares_remembered)
        reaches_.clear();
    return reaches_.try_emplace(frozen_, puzzle_, meter_, way_, puzzle_.targets(way_), frozen)
        .first->second;
}

const TargetReach* Deadlocks::match(const Layout& layout) {
    const std::vector<Square>& frozen = freeze_.find(layout, layout.boxes());
    if (freeze_.any_astray(layout))
        return nullptr;
    const TargetReach& reach = reach_around(frozen);
    const std::size_t count = layout.boxes().size();
    const auto reaches = [&](std::size_t box, std::size_t target) {
        const Square square = layout.boxes()[box];
        return (square == puzzle_.targets(way_)[target] ||
                (reach.from(square) & target_bit(target)) != 0) &&
               layout.tag(box) == puzzle_.tags()[target];
    };
    matching_.reset(count, count);
    for (std::size_t box = 0; box < count; ++box) {
        if (!matching_.place(box, reaches))
            return nullptr;
        meter_.work(count * matching_.crowd().size() / 8);
    }
    return &reach;
}

const std::vector<Step>& Deadlocks::steps_to_try(Layout& layout, Areas& areas) {
    if (way_ == Way::forward) {
        areas.find_corrals(layout);
        if (const std::vector<Step>* forced = forced_.find(layout, areas))
            return *forced;
    }
    return legal_steps(layout, areas);
}

const std::vector<Step>& Deadlocks::legal_steps(Layout& layout, const Areas& areas) {
    const Gait& gait = puzzle_.gait(way_);
    steps_.clear();
    for (const Square box : layout.boxes()) {
        if (!is_present(box))
            continue;
        for (const Direction side : all_directions) {
            const Step step{box, gait.target(box, side), side};
            if (layout.is_free(step.to) && areas.is_reached(gait.footing(box, side)) &&
                reach_.is_live(step.to, side) && !forbids(layout, step))
                steps_.push_back(step);
        }
    }
    meter_.work(4 * (layout.boxes().size() + steps_.size()));
    return steps_;
}

} // namespace sokotty::solver
