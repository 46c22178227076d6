// A position to be solved, in the terms that all the solver's parts share.
//
// Searches go either way: forward by pushes from the start, or backward by pulls from the goals.
// One rule covers both if a move is named by the side of the box that the player is on, since he
// stays on that side as it moves.
#pragma once
#include "analysis/ring.h"
#include "core/position.h"

#include <cstdlib>

namespace sokotty::solver {

enum class Way : std::uint8_t { forward, backward };

[[nodiscard]] constexpr Way reverse(Way way) {
    return way == Way::forward ? Way::backward : Way::forward;
}

[[nodiscard]] constexpr Square shifted(Square square, int offset) {
    return Square{static_cast<int>(square) + offset};
}

[[nodiscard]] constexpr bool has_side(Sides sides, Direction side) {
    return (sides & side_bit(side)) != 0;
}

/// Offsets from a box, for one push or pull made from each side of it.
struct MoveOffsets {
    std::array<int, 4> box{};  ///< Where the box goes.
    std::array<int, 4> room{}; ///< The other square that must be free, for the player.

    [[nodiscard]] Square target(Square from, Direction side) const {
        return shifted(from, box[index(side)]);
    }
    [[nodiscard]] Square footing(Square from, Direction side) const {
        return shifted(from, room[index(side)]);
    }
};

/// One box taken any distance, leaving the player on `side` of it.
struct BoxMove {
    Square from{};
    Square to{};
    Direction side = Direction::left;
};

class Puzzle {
public:
    explicit Puzzle(const Position& start);

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] std::size_t box_count() const { return tags_.size(); }

    /// The tag of each box, and of the origin and the target with the same index.
    [[nodiscard]] const std::vector<Tag>& tags() const { return tags_; }
    /// Where the boxes are when a search that way begins.
    [[nodiscard]] const std::vector<Square>& origins(Way way) const {
        return way == Way::forward ? start_.boxes() : goals_;
    }
    [[nodiscard]] const std::vector<Square>& targets(Way way) const {
        return origins(reverse(way));
    }
    [[nodiscard]] bool is_target(Way way, Square square) const { return ends(way)[square] != none; }
    [[nodiscard]] bool accepts(Way way, Square square, Tag tag) const {
        return ends(way)[square] == tag;
    }

    [[nodiscard]] const MoveOffsets& offsets(Way way) const {
        return way == Way::forward ? push_ : pull_;
    }
    [[nodiscard]] Square beside(Square square, Direction side) const {
        return pull_.target(square, side);
    }
    /// In steps, as if there were no walls.
    [[nodiscard]] int straight_distance(Square a, Square b) const {
        const Point first = board_.point(a);
        const Point second = board_.point(b);
        return std::abs(first.col - second.col) + std::abs(first.row - second.row);
    }
    [[nodiscard]] const std::array<int, ring_size>& ring() const { return ring_; }

private:
    static constexpr int none = -1;

    [[nodiscard]] const SquareMap<int>& ends(Way way) const {
        return way == Way::forward ? goal_tags_ : start_tags_;
    }

    const Position& start_;
    const Board& board_;
    std::vector<Tag> tags_;
    std::vector<Square> goals_;
    SquareMap<int> goal_tags_;
    SquareMap<int> start_tags_;
    std::array<int, ring_size> ring_;
    MoveOffsets push_;
    MoveOffsets pull_;
};

} // namespace sokotty::solver
