// The rules. A Position is a value that shares its Board, and only a Move changes it.
#pragma once
#include "core/board.h"
#include "core/moves.h"

#include <optional>

namespace sokotty {

class Position {
public:
    /// The start of the level.
    explicit Position(const std::shared_ptr<const Board>& board);

    /// Any arrangement, with the counts at zero. Requires distinct floor squares, one for each of
    /// the board's boxes in the board's order.
    Position(std::shared_ptr<const Board> board, Square player, std::vector<Square> boxes);

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] const std::shared_ptr<const Board>& shared_board() const { return board_; }
    [[nodiscard]] Square player() const { return player_; }

    /// Indexed by box number.
    [[nodiscard]] const std::vector<Square>& boxes() const { return boxes_; }
    [[nodiscard]] bool has_box(Square square) const { return box_on_[square] != no_box; }
    /// The number of the box on `square`. Requires one.
    [[nodiscard]] std::size_t box_at(Square square) const { return box_on_[square]; }
    [[nodiscard]] bool is_free(Square square) const {
        return board_->is_floor(square) && !has_box(square);
    }

    [[nodiscard]] Score score() const { return score_; }
    [[nodiscard]] std::size_t finished_boxes() const { return finished_; }

    /// Every box is on a goal that accepts it. Some levels start like that.
    [[nodiscard]] bool all_boxes_finished() const { return finished_ == boxes_.size(); }
    [[nodiscard]] bool is_solved() const { return all_boxes_finished() && score_.pushes > 0; }

    /// In reverse play nobody knows where the player ended up, so until the first pull he passes
    /// through boxes.
    [[nodiscard]] bool is_ghost() const { return board_->is_reversed() && score_.pushes == 0; }

    [[nodiscard]] bool is_passable(Square square) const {
        return is_ghost() ? board_->is_floor(square) : is_free(square);
    }

    /// What a step that way does: it moves a box whenever it can. Nothing if it is blocked.
    [[nodiscard]] std::optional<Move> move_toward(Direction direction) const;
    [[nodiscard]] bool allows(Move move) const;

    /// Requires allows(move).
    void apply(Move move);
    /// Requires that `move` was the last one applied.
    void take_back(Move move);
    /// Requires legal moves; `replay` checks those from outside.
    [[nodiscard]] Position after(const Moves& moves) const;

    /// Where the box that `move` shifts stands before it is applied.
    [[nodiscard]] Square box_moved_by(Move move) const;

    /// The board as it stands, decoration included.
    [[nodiscard]] Plan plan() const;

    /// The same player and the same boxes on the same squares, whatever the counts.
    friend bool operator==(const Position& a, const Position& b) {
        return a.player_ == b.player_ && a.boxes_ == b.boxes_;
    }

private:
    static constexpr std::uint32_t no_box = UINT32_MAX;

    void shift_box(Square from, Square to);

    std::shared_ptr<const Board> board_;
    Square player_;
    std::vector<Square> boxes_;
    SquareMap<std::uint32_t> box_on_;
    std::size_t finished_ = 0;
    Score score_;
};

} // namespace sokotty
