// How far one box is from the goals with no other box in its way. What it cannot reach then, it
// can never reach, which gives the dead squares and the edges for matching boxes to goals.
#pragma once
#include "analysis/ring.h"
#include "core/board.h"

#include <span>

namespace sokotty::inline analysis {

/// The fewest pushes from each square to the nearest of some targets.
using PushDistances = SquareMap<std::int32_t>;
inline constexpr std::int32_t no_way = INT32_MAX;

/// Making one, and each question to it, takes time in proportion to the board's area.
class LoneBox {
public:
    /// `fixed` are floor squares to take as walls, such as boxes that are frozen on goals. The
    /// board must outlive this object.
    explicit LoneBox(const Board& board, std::span<const Square> fixed = {});

    /// The player starts on the best side of the box, and after that has to walk. Squares that
    /// have `no_way` to any goal are the dead squares.
    [[nodiscard]] PushDistances distances_to(std::span<const Square> targets) const;

    [[nodiscard]] bool is_open(Square square) const { return open_[square] != 0; }
    /// How the box divides the floor when it stands on an open square.
    [[nodiscard]] Split split_at(Square square) const { return splits_[square]; }

private:
    const Board* board_;
    SquareMap<std::uint8_t> open_;
    SquareMap<Split> splits_;
};

} // namespace sokotty::inline analysis
