#include "core/replay.h"

#include <fmt/format.h>

namespace sokotty {
namespace {

std::string_view obstacle(const Position& position, Direction direction) {
    const Board& board = position.board();
    const Square ahead = board.next(position.player(), direction);
    if (!board.is_floor(ahead))
        return "walks into a wall";
    if (board.is_reversed())
        return position.has_box(ahead) ? "walks into a box" : "has no box to pull";
    if (position.has_box(board.next(ahead, direction)))
        return "pushes a box into another box";
    return "pushes a box into a wall";
}

} // namespace

Replay replay(const Position& start, const Moves& moves) {
    Replay result{start, {}, std::nullopt};
    result.moves.reserve(moves.size());
    for (const Move given : moves) {
        Move move = given;
        if (!start.board().is_reversed())
            move.pushes =
                result.end.has_box(start.board().next(result.end.player(), move.direction));
        if (!result.end.allows(move)) {
            result.error = fmt::format("move {} ({}) {}", result.moves.size() + 1, to_letter(given),
                                       obstacle(result.end, given.direction));
            break;
        }
        result.end.apply(move);
        result.moves.push_back(move);
    }
    return result;
}

Metrics measure(const Position& start, const Moves& moves) {
    Metrics metrics;
    Position position = start;
    std::optional<Move> previous;
    std::size_t last_box = start.boxes().size();
    for (const Move move : moves) {
        if (!previous || previous->direction != move.direction)
            ++metrics.player_lines;
        if (move.pushes) {
            const std::size_t box = position.box_at(position.box_moved_by(move));
            metrics.box_lines += previous != move ? 1 : 0;
            metrics.box_changes += box != last_box ? 1 : 0;
            metrics.pushing_sessions += !previous || !previous->pushes ? 1 : 0;
            last_box = box;
        }
        position.apply(move);
        previous = move;
    }
    return metrics;
}

} // namespace sokotty
