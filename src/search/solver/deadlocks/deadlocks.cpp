#include "search/solver/deadlocks/deadlocks.h"

#include <algorithm>
#include <numeric>

namespace sokotty::solver {
namespace {

constexpr std::size_t most_squares_remembered = 1'000'000;

} // namespace

Deadlocks::Deadlocks(const Puzzle& puzzle, Meter& meter, Way way)
    : puzzle_(puzzle), meter_(meter), way_(way), reach_(puzzle, meter, way, puzzle.targets(way)),
      freeze_(puzzle, meter, way, reach_), forced_(puzzle, meter, reach_, freeze_),
      patterns_(puzzle, meter), reaches_(&meter), frozen_(&meter) {}

bool Deadlocks::forbids(Layout& layout, Step step) {
    if (!is_present(step.to))
        return false;
    return freeze_.kills(layout, step) ||
           layout.peek(step, [&] { return patterns_.match_at(layout, step.to); });
}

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
        const Square wanted = puzzle_.targets(way_)[target];
        const bool can_get_there =
            is_present(square) ? square == wanted || (reach.from(square) & target_bit(target)) != 0
                               : square == departed(wanted);
        return can_get_there && layout.tag(box) == puzzle_.tags()[target];
    };
    // Most boxes can simply take the first target that is left.
    matching_.reset(count, count);
    unclaimed_.resize(count);
    std::iota(unclaimed_.begin(), unclaimed_.end(), std::size_t{0});
    for (std::size_t box = 0; box < count; ++box) {
        const auto target = std::find_if(unclaimed_.begin(), unclaimed_.end(),
                                         [&](std::size_t free) { return reaches(box, free); });
        meter_.work(2 + static_cast<std::size_t>(target - unclaimed_.begin()) / 2);
        if (target == unclaimed_.end())
            continue;
        matching_.assign(box, *target);
        *target = unclaimed_.back();
        unclaimed_.pop_back();
    }
    for (std::size_t box = 0; box < count && !unclaimed_.empty(); ++box) {
        if (matching_.is_placed(box))
            continue;
        const bool is_placed = matching_.place(box, reaches);
        meter_.work(count * matching_.crowd().size() / 2);
        if (!is_placed)
            return nullptr;
    }
    return &reach;
}

const std::vector<Step>* Deadlocks::forced_steps(Layout& layout, Areas& areas) {
    if (way_ == Way::backward)
        return nullptr;
    areas.find_corrals(layout);
    const std::vector<Step>* forced = forced_.find(layout, areas);
    if (forced == nullptr)
        return nullptr;
    steps_ = *forced;
    std::erase_if(steps_, [&](Step step) { return forbids(layout, step); });
    return &steps_;
}

const std::vector<Step>& Deadlocks::steps_to_try(Layout& layout, Areas& areas) {
    const std::vector<Step>* forced = forced_steps(layout, areas);
    return forced != nullptr ? *forced : legal_steps(layout, areas);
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
