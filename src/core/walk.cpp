#include "core/walk.h"

#include <algorithm>

namespace sokotty {
namespace {

constexpr int unreached = INT32_MAX;

bool is_passable(const Position& position, Square square) {
    return position.is_ghost() ? position.board().is_floor(square) : position.is_free(square);
}

/// How a square is reached: its distance, and the fewest turns for each last heading.
struct Arrival {
    int distance = unreached;
    std::array<int, 4> turns{unreached, unreached, unreached, unreached};

    [[nodiscard]] Direction straightest() const {
        const auto* const fewest = std::min_element(turns.begin(), turns.end());
        return all_directions[static_cast<std::size_t>(fewest - turns.begin())];
    }
    /// The heading to arrive with, in order to leave toward `onward`.
    [[nodiscard]] Direction heading_for(Direction onward) const {
        return turns[index(onward)] <= turns[index(straightest())] + 1 ? onward : straightest();
    }
};

} // namespace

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
            if (!reached[next] && is_passable(position, next)) {
                reached[next] = true;
                open.push_back(next);
            }
        }
    }
    return reached;
}

std::optional<Moves> walk_path(const Position& position, Square to) {
    const Board& board = position.board();
    SquareMap<Arrival> arrivals(board);
    arrivals[position.player()] = {0, {0, 0, 0, 0}};
    std::vector<Square> queue{position.player()};
    for (std::size_t head = 0; head < queue.size() && queue[head] != to; ++head) {
        const Square square = queue[head];
        const Arrival& here = arrivals[square];
        for (const Direction direction : all_directions) {
            const Square next = board.next(square, direction);
            Arrival& there = arrivals[next];
            if (there.distance <= here.distance || !is_passable(position, next))
                continue;
            if (there.distance == unreached)
                queue.push_back(next);
            const Direction heading = here.heading_for(direction);
            there.distance = here.distance + 1;
            there.turns[index(direction)] =
                here.turns[index(heading)] + (heading == direction ? 0 : 1);
        }
    }
    if (arrivals[to].distance == unreached)
        return std::nullopt;

    Moves moves;
    Direction heading = arrivals[to].straightest();
    for (Square square = to; square != position.player();) {
        moves.push_back({heading, false});
        square = board.next(square, opposite(heading));
        heading = arrivals[square].heading_for(heading);
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
}

} // namespace sokotty
