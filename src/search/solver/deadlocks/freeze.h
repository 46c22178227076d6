// Boxes that can never move again, because walls and each other are in the way.
#pragma once
#include "search/solver/meter.h"
#include "search/solver/search_state.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

class Freeze {
public:
    /// `reach` tells the dead squares, and must outlive this object.
    Freeze(const Puzzle& puzzle, Meter& meter, Way way, const TargetReach& reach);

    /// The frozen boxes among `seeds` and the boxes that hold them in. Valid until the next call.
    const std::vector<Square>& find(const SearchState& state, std::span<const Square> seeds);

    /// Whether `step` freezes a box off its target. The state is put back as it was.
    [[nodiscard]] bool kills(SearchState& state, BoxMove step);
    [[nodiscard]] bool any_astray(const SearchState& state) const;
    /// As found last.
    [[nodiscard]] const std::vector<Square>& frozen() const { return cluster_; }

private:
    enum class Hold : std::uint8_t { none, held, loose };

    template <class IsSolid>
    [[nodiscard]] bool can_move(Square box, IsSolid is_solid) const;
    void gather(const SearchState& state, std::span<const Square> seeds);
    void strike_out_loose_boxes(const SearchState& state);

    const Puzzle& puzzle_;
    Meter& meter_;
    Way way_;
    const MoveOffsets& offsets_;
    const TargetReach& reach_;
    SquareMap<Hold> marks_;
    std::vector<Square> cluster_;
    std::vector<Square> doubted_;
};

} // namespace sokotty::solver
