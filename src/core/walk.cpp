#include "core/walk.h"

#include "core/walker.h"

namespace sokotty {

SquareSet walkable_squares(const Position& position) {
    const Board& board = position.board();
    SquareSet reached(board);
    std::vector<Square> open{position.player()};
    reached[position.player()] = true;
    while (!open.empty()) {
        const Square square = open.back();
        open.pop_back();
        for (const Direction direction : all_directions) {
            const Square next = board.next(square, direction);
            if (!reached[next] && position.is_passable(next)) {
                reached[next] = true;
                open.push_back(next);
            }
        }
    }
    return reached;
}

std::optional<Moves> walk_path(const Position& position, Square to) {
    return Walker(position.board()).path(position, to);
}

} // namespace sokotty
