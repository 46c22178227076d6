#include "app/warnings.h"

namespace sokotty {

std::vector<Square> Warnings::dead_among(const Position& position, std::vector<Square> squares) {
    if (position.board().is_reversed())
        return {};
    if (board_ != position.shared_board()) {
        board_ = position.shared_board();
        distances_ = LoneBox(*board_).distances_to(board_->goals());
    }
    std::erase_if(squares, [&](Square square) { return distances_[square] != no_way; });
    return squares;
}

std::optional<Warning> Warnings::check(const Position& position) {
    std::vector<Square> boxes = dead_among(position, position.boxes());
    if (boxes.empty())
        return std::nullopt;
    return Warning{"That box can never reach a goal.", std::move(boxes)};
}

std::vector<Square> Warnings::dead_squares(const Position& position) {
    return dead_among(position, position.board().floor());
}

std::vector<Square> Warnings::fatal_targets(const Position& position, Square /*box*/,
                                            const std::vector<Square>& targets) {
    return dead_among(position, targets);
}

} // namespace sokotty
