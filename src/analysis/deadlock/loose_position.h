// What the deadlock tests share: boxes that can be moved about freely, and a measure of work.
#pragma once
#include "analysis/deadlock/zones.h"
#include "analysis/freeze.h"
#include "core/position.h"

#include <algorithm>
#include <span>

namespace sokotty::deadlock {

/// Work left to do, in visits to a square.
class WorkLeft {
public:
    explicit WorkLeft(std::size_t visits) : left_(visits) {}

    [[nodiscard]] std::size_t left() const { return left_; }
    [[nodiscard]] bool is_spent() const { return left_ == 0; }
    void spend(std::size_t visits) { left_ -= std::min(left_, visits); }
    /// All or nothing.
    [[nodiscard]] bool try_to_spend(std::size_t visits) {
        const bool enough = visits <= left_;
        spend(enough ? visits : 0);
        return enough;
    }

private:
    std::size_t left_;
};

/// Any number of boxes, each known only by its tag.
class Boxes {
public:
    explicit Boxes(const Board& board) : board_(&board), tags_(board, none) {}

    void put(Square square, Tag tag) { tags_[square] = tag; }
    void remove(Square square) { tags_[square] = none; }

    [[nodiscard]] bool has(Square square) const { return tags_[square] != none; }
    /// These require boxes on the squares.
    [[nodiscard]] Tag tag(Square square) const { return static_cast<Tag>(tags_[square]); }
    [[nodiscard]] bool is_finished(Square square) const {
        return board_->is_goal(square) && board_->goal_tag(square) == tag(square);
    }
    [[nodiscard]] bool are_finished(std::span<const Square> squares) const {
        return std::all_of(squares.begin(), squares.end(),
                           [&](Square square) { return is_finished(square); });
    }
    [[nodiscard]] std::vector<Square> unfinished(std::vector<Square> squares) const {
        std::erase_if(squares, [&](Square square) { return is_finished(square); });
        return squares;
    }

private:
    static constexpr std::int32_t none = -1;

    const Board* board_;
    SquareMap<std::int32_t> tags_;
};

/// The frozen ones among `suspects`, with the boxes that hold them. It always goes to the end.
[[nodiscard]] inline const std::vector<Square>& find_frozen(Freeze& freeze, const Zones& zones,
                                                            const Boxes& boxes,
                                                            std::span<const Square> suspects,
                                                            WorkLeft& work) {
    struct View {
        const Zones& zones;
        const Boxes& boxes;

        bool has_box(Square square) const { return boxes.has(square); }
        bool is_free(Square square) const { return !is_wall(square) && !has_box(square); }
        bool is_wall(Square square) const { return !zones.is_open(square); }
        bool is_live(Square box, Direction side) const {
            const Square to = zones.board().next(box, opposite(side));
            return zones.is_open(to) && zones.is_open(zones.board().next(box, side)) &&
                   zones.is_live(to, side, boxes.tag(box));
        }
        bool looks_at(Square box, Direction side) const { return is_live(box, side); }
    };
    const std::vector<Square>& frozen = freeze.find(View{zones, boxes}, suspects);
    work.spend(2 * suspects.size() + 16 * freeze.tested());
    return frozen;
}

/// A position that can be changed without making moves.
struct LoosePosition {
    explicit LoosePosition(const Position& position)
        : boxes(position.board()), squares(position.boxes()), player(position.player()) {
        for (std::size_t box = 0; box < squares.size(); ++box)
            boxes.put(squares[box], position.board().box_tag(box));
    }

    void move_box(std::size_t box, Square to) {
        const Tag tag = boxes.tag(squares[box]);
        boxes.remove(squares[box]);
        boxes.put(to, tag);
        squares[box] = to;
    }

    Boxes boxes;
    std::vector<Square> squares; ///< By box number.
    Square player;
};

} // namespace sokotty::deadlock
