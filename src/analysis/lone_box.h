// How far one box is from the goals with no other box in its way. What it cannot reach then, it
// can never reach, which gives the dead squares and the edges for matching boxes to goals.
#pragma once
#include "analysis/move_offsets.h"
#include "analysis/ring.h"

#include <span>

namespace sokotty::inline analysis {

/// In pushes or pulls. A longer way than fits counts as the longest that does.
using Distance = std::uint16_t;
inline constexpr Distance too_far = UINT16_MAX;

/// The islands (see ring.h) of the walls and of `fixed` squares.
struct WallIslands {
    static constexpr std::uint32_t none = UINT32_MAX;

    explicit WallIslands(const Board& board, std::span<const Square> fixed = {});

    SquareMap<std::uint32_t> numbers; ///< From 0, and `none` on open squares.
    std::uint32_t count = 0;
};

/// Making one, and each question to it, takes time in proportion to the board's area.
class LoneBox {
public:
    /// `fixed` are floor squares to take as walls, such as boxes that are frozen on goals. The
    /// board must outlive this object.
    explicit LoneBox(const Board& board, std::span<const Square> fixed = {});

    /// Lowers each square's entry to the moves that take a box from there to one of `targets`. The
    /// player starts on the best side of it, and after that has to walk. Returns the states
    /// visited.
    std::size_t measure(Way way, std::span<const Square> targets,
                        std::span<Distance> distances) const;

    /// Calls `visit(side, earlier)` for each square that one move of `undo` takes a box to.
    template <class Visit>
    void for_each_source(const MoveOffsets& undo, Square square, Visit visit) const {
        for (const Direction side : all_directions)
            if (is_open(undo.target(square, side)) && is_open(undo.footing(square, side)))
                visit(side, undo.target(square, side));
    }

    [[nodiscard]] bool is_open(Square square) const { return open_[square] != 0; }
    /// How the box divides the floor when it stands on an open square.
    [[nodiscard]] Split split_at(Square square) const { return splits_[square]; }

private:
    const Board* board_;
    SquareMap<std::uint8_t> open_;
    SquareMap<Split> splits_;
};

} // namespace sokotty::inline analysis
