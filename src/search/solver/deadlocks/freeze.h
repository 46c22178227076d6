// Boxes that can never move again, because walls and each other are in the way.
#pragma once
#include "search/solver/layout.h"
#include "search/solver/meter.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

class Freeze {
public:
    /// `reach` tells the dead squares, and must outlive this object.
    Freeze(const Puzzle& puzzle, Meter& meter, Way way, const TargetReach& reach);

    /// The frozen boxes among `seeds` and the boxes that hold them in. Valid until the next call.
    const std::vector<Square>& find(const Layout& layout, std::span<const Square> seeds);

    /// Whether `step` freezes a box off its target. The layout is put back as it was.
    [[nodiscard]] bool kills(Layout& layout, Step step);
    [[nodiscard]] bool any_astray(const Layout& layout) const;
    /// As found last.
    [[nodiscard]] const std::vector<Square>& frozen() const { return cluster_; }

private:
    enum class Mark : std::uint8_t { none, held, loose };

    template <class IsSolid>
    [[nodiscard]] bool can_move(Square box, IsSolid is_solid) const;
    void gather(const Layout& layout, std::span<const Square> seeds);
    void strike_out_loose_boxes(const Layout& layout);

    const Puzzle& puzzle_;
    Meter& meter_;
    Way way_;
    const Gait& gait_;
    const TargetReach& reach_;
    SquareMap<Mark> marks_;
    std::vector<Square> cluster_;
    std::vector<Square> doubted_;
};

} // namespace sokotty::solver
