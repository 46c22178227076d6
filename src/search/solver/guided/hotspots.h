// Boxes that stand in another box's way: as walls, they would cut it off from some goal.
#pragma once
#include "search/solver/search_state.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

class Hotspots {
public:
    /// Finds none on a board too large for a table over pairs of squares.
    Hotspots(const Puzzle& puzzle, Meter& meter, const TargetReach& reach);

    /// Call for each box to be moved, or with no square to count the state as it stands.
    /// Returns the count among the other boxes.
    int pick_up(const SearchState& state, Square box = {});
    /// How many more there are with that box on `square`.
    [[nodiscard]] int added_by(Square square) const;

private:
    using Word = std::uint64_t;
    static constexpr std::size_t word_bits = 64;
    static constexpr std::uint32_t unlisted = UINT32_MAX;

    Meter& meter_;
    SquareMap<std::uint32_t> numbers_; ///< Of the live squares that are not goals.
    std::size_t words_ = 0;
    Metered<Word> blockers_;     ///< For each such square, the set of those that block it.
    std::vector<Word> blocking_; ///< The squares that block one of the other boxes.
    std::vector<Word> harmless_; ///< The other boxes that block none of them.
};

} // namespace sokotty::solver
