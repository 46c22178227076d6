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

bool Deadlocks::forbids(SearchState& state, BoxMove step) {
    if (!is_present(step.to))
        return false;
    return freeze_.kills(state, step) ||
           state.peek(step, [&] { return patterns_.match_at(state, step.to); });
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

const TargetReach* Deadlocks::match(const SearchState& state) {
    const std::vector<Square>& frozen = freeze_.find(state, state.boxes());
    if (freeze_.any_astray(state))
        return nullptr;
    const TargetReach& reach = reach_around(frozen);
    const std::size_t count = state.boxes().size();
    const auto reaches = [&](std::size_t box, std::size_t target) {
        const Square square = state.boxes()[box];
        const Square wanted = puzzle_.targets(way_)[target];
        const bool can_get_there =
            is_present(square) ? square == wanted || (reach.from(square) & target_bit(target)) != 0
                               : square == departed(wanted);
        return can_get_there && state.tag(box) == puzzle_.tags()[target];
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
        // With thousands of boxes one call can take seconds, so most is charged on the way.
        std::size_t charged = 0;
        const bool is_placed = matching_.place(box, reaches, [&] {
            meter_.work(count / 2);
            charged += count / 2;
        });
        meter_.work(count * matching_.crowd().size() / 2 - charged);
        if (!is_placed)
            return nullptr;
    }
    return &reach;
}

const std::vector<BoxMove>* Deadlocks::forced_steps(SearchState& state, Areas& areas) {
    if (way_ == Way::backward)
        return nullptr;
    areas.find_corrals(state);
    const std::vector<BoxMove>* forced = forced_.find(state, areas);
    if (forced == nullptr)
        return nullptr;
    steps_ = *forced;
    std::erase_if(steps_, [&](BoxMove step) { return forbids(state, step); });
    return &steps_;
}

const std::vector<BoxMove>& Deadlocks::steps_to_try(SearchState& state, Areas& areas) {
    const std::vector<BoxMove>* forced = forced_steps(state, areas);
    return forced != nullptr ? *forced : legal_steps(state, areas);
}

const std::vector<BoxMove>& Deadlocks::legal_steps(SearchState& state, const Areas& areas) {
    const MoveOffsets& offsets = puzzle_.offsets(way_);
    steps_.clear();
    for (const Square box : state.boxes()) {
        if (!is_present(box))
            continue;
        for (const Direction side : all_directions) {
            const BoxMove step{box, offsets.target(box, side), side};
            if (state.is_free(step.to) && areas.is_reached(offsets.footing(box, side)) &&
                reach_.is_live(step.to, side) && !forbids(state, step))
                steps_.push_back(step);
        }
    }
    meter_.work(4 * (state.boxes().size() + steps_.size()));
    return steps_;
}

} // namespace sokotty::solver
