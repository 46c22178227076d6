// Searches go either way: forward by pushes from the start, or backward by pulls from the goals.
// One rule covers both if a move is named by the side of the box that the player is on, since he
// stays on that side as it moves.
#pragma once
#include "core/board.h"

namespace sokotty::inline analysis {

enum class Way : std::uint8_t { forward, backward };

[[nodiscard]] constexpr Way reverse(Way way) {
    return way == Way::forward ? Way::backward : Way::forward;
}

[[nodiscard]] constexpr Square shifted(Square square, int offset) {
    return Square{static_cast<int>(square) + offset};
}

/// Offsets from a box, for one push or pull made from each side of it.
class MoveOffsets {
public:
    MoveOffsets(const Board& board, Way way) {
        for (const Direction side : all_directions) {
            const int offset = static_cast<int>(board.next(Square{0}, side));
            box_[index(side)] = way == Way::forward ? -offset : offset;
            room_[index(side)] = way == Way::forward ? offset : 2 * offset;
        }
    }

    /// Where the box goes.
    [[nodiscard]] Square target(Square from, Direction side) const {
        return shifted(from, box_[index(side)]);
    }
    /// The other square that must be free, for the player.
    [[nodiscard]] Square footing(Square from, Direction side) const {
        return shifted(from, room_[index(side)]);
    }

private:
    std::array<int, 4> box_{};
    std::array<int, 4> room_{};
};

} // namespace sokotty::inline analysis
