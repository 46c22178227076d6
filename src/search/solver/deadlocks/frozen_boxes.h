// The freeze test, on the solver's positions.
#pragma once
#include "analysis/freeze.h"
#include "search/solver/meter.h"
#include "search/solver/search_state.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

class FrozenBoxes {
public:
    /// `reach` tells the dead squares, and must outlive this object.
    FrozenBoxes(const Puzzle& puzzle, Meter& meter, Way way, const TargetReach& reach);

    /// The frozen boxes among `seeds` and the boxes that hold them in. Valid until the next call.
    const std::vector<Square>& find(const SearchState& state, std::span<const Square> seeds);

    /// Whether `step` freezes a box off its target. The state is put back as it was.
    [[nodiscard]] bool kills(SearchState& state, BoxMove step);
    [[nodiscard]] bool any_astray(const SearchState& state) const;
    /// As found by the last `kills` that said yes.
    [[nodiscard]] const std::vector<Square>& frozen() const { return freeze_.frozen(); }

private:
    const Puzzle& puzzle_;
    Meter& meter_;
    Way way_;
    const MoveOffsets& offsets_;
    const TargetReach& reach_;
    Freeze freeze_;
};

} // namespace sokotty::solver
