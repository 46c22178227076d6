// Which targets a box on each square could get to if it were alone.
#pragma once
#include "analysis/lone_box.h"
#include "search/solver/meter.h"
#include "search/solver/puzzle.h"

namespace sokotty::solver {

/// A set of targets by their index. Past 64 they share bits, which errs on the side of "reaches".
using TargetSet = std::uint64_t;

[[nodiscard]] constexpr TargetSet target_bit(std::size_t target) {
    return TargetSet{1} << (target % 64);
}

class TargetReach {
public:
    /// `fixed` squares count as walls.
    TargetReach(const Puzzle& puzzle, Meter& meter, Way way, std::span<const Square> targets,
                std::span<const Square> fixed = {});

    /// With the player on the best side.
    [[nodiscard]] TargetSet from(Square square) const { return targets_[index(square)]; }
    [[nodiscard]] bool is_live(Square square) const { return sides_[index(square)] != 0; }
    [[nodiscard]] bool is_live(Square square, Direction player) const {
        return has_side(sides_[index(square)], player);
    }

private:
    Metered<TargetSet> targets_;
    Metered<Sides> sides_;
};

/// For each square, the fewest pushes or pulls that take a lone box to one of `targets`.
[[nodiscard]] Metered<Distance> distances_to(const Puzzle& puzzle, Meter& meter, Way way,
                                             const LoneBox& lone, std::span<const Square> targets);

/// For each square, the fewest steps to one of `targets` with no box on the board.
[[nodiscard]] Metered<Distance> walks_to(const Puzzle& puzzle, Meter& meter,
                                         std::span<const Square> targets);

} // namespace sokotty::solver
