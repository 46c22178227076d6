// The fewest pushes or pulls that a state could still need: each box goes to a target of its own
// as if it were alone.
#pragma once
#include "search/assignment.h"
#include "search/solver/search_state.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

/// A box that is left with no target it can reach counts as `too_far`. On a very large puzzle,
/// each box simply goes to its nearest target.
class TargetDistances {
public:
    /// `targets` have the puzzle's tags, in order.
    TargetDistances(const Puzzle& puzzle, Meter& meter, Way way, std::span<const Square> targets);

    /// Call for each new state.
    void survey(const SearchState& state);
    /// The estimate once `box` is on `to`. Quickest when asked about one box after another.
    [[nodiscard]] int estimate(std::size_t box, Square to);

private:
    [[nodiscard]] std::span<const Distance> row(std::size_t box, Square square);

    const Puzzle& puzzle_;
    Meter& meter_;
    std::optional<Assignment> assignment_;
    Metered<Distance> table_; ///< By square and then, if there is an assignment, by target.
    std::vector<Square> boxes_;
    std::vector<Distance> tagged_row_;
    std::optional<std::size_t> asked_box_;
    std::vector<int> costs_of_others_;
    int nearest_total_ = 0;
};

} // namespace sokotty::solver
