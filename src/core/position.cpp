#include "core/position.h"

namespace sokotty {

Position::Position(const std::shared_ptr<const Board>& board)
    : Position(board, board->start_player(), board->start_boxes()) {}

Position::Position(std::shared_ptr<const Board> board, Square player, std::vector<Square> boxes)
    : board_(std::move(board)), player_(player), boxes_(std::move(boxes)),
      box_on_(*board_, no_box) {
    assert(boxes_.size() == board_->start_boxes().size());
    for (std::uint32_t box = 0; box < boxes_.size(); ++box) {
        assert(is_free(boxes_[box]));
        box_on_[boxes_[box]] = box;
        finished_ += board_->accepts(boxes_[box], box) ? 1U : 0U;
    }
}

std::optional<Move> Position::move_toward(Direction direction) const {
    for (const bool pushes : {true, false}) {
        if (allows({direction, pushes}))
            return Move{direction, pushes};
    }
    return std::nullopt;
}

bool Position::allows(Move move) const {
    const Square ahead = board_->next(player_, move.direction);
    if (!move.pushes)
        return is_passable(ahead);
    if (!has_box(box_moved_by(move)))
        return false;
    if (board_->is_reversed())
        return is_free(ahead) && is_free(player_);
    return is_free(board_->next(ahead, move.direction));
}

void Position::apply(Move move) {
    assert(allows(move));
    if (move.pushes) {
        const Square box = box_moved_by(move);
        shift_box(box, board_->next(box, move.direction));
        ++score_.pushes;
    }
    player_ = board_->next(player_, move.direction);
    ++score_.moves;
}

void Position::take_back(Move move) {
    player_ = board_->next(player_, opposite(move.direction));
    --score_.moves;
    if (move.pushes) {
        const Square box = box_moved_by(move);
        shift_box(board_->next(box, move.direction), box);
        --score_.pushes;
    }
}

Position Position::after(const Moves& moves) const {
    Position end = *this;
    for (const Move move : moves)
        end.apply(move);
    return end;
}

Square Position::box_moved_by(Move move) const {
    return board_->next(player_, board_->is_reversed() ? opposite(move.direction) : move.direction);
}

Plan Position::plan() const {
    Plan plan = board_->plan();
    for (Plot& plot : plan) {
        if (plot.ground == Ground::floor) {
            plot.piece = Piece::none;
            plot.box_tag = untagged;
        }
    }
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
        Plot& plot = plan[board_->point(boxes_[box])];
        plot.piece = Piece::box;
        plot.box_tag = board_->box_tag(box);
    }
    Plot& player = plan[board_->point(player_)];
    player.piece = Piece::player;
    player.box_tag = untagged;
    return plan;
}

void Position::shift_box(Square from, Square to) {
    const std::uint32_t box = box_on_[from];
    finished_ += board_->accepts(to, box) ? 1U : 0U;
    finished_ -= board_->accepts(from, box) ? 1U : 0U;
    box_on_[from] = no_box;
    box_on_[to] = box;
    boxes_[box] = to;
}

} // namespace sokotty
