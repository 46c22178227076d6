#include "core/walker.h"

#include <algorithm>
#include <bit>

namespace sokotty {
namespace {

constexpr unsigned bit(Direction direction) {
    return 1U << index(direction);
}

} // namespace

std::optional<Moves> Walker::path(const Position& position, Square to) {
    for (const Square square : queue_)
        arrivals_[square] = {};
    queue_.assign(1, position.player());
    arrivals_[position.player()] = {0, 0, 0b1111};
    for (std::size_t head = 0; head < queue_.size() && queue_[head] != to; ++head)
        spread(position, queue_[head]);
    if (arrivals_[to].distance == unreached)
        return std::nullopt;

    Moves moves;
    Direction heading = Direction::left;
    for (Square square = to; square != position.player();) {
        const unsigned headings = arrivals_[square].headings;
        if ((headings & bit(heading)) == 0)
            heading = static_cast<Direction>(std::countr_zero(headings));
        moves.push_back({heading, false});
        square = position.board().next(square, opposite(heading));
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
}

void Walker::spread(const Position& position, Square square) {
    const Arrival here = arrivals_[square];
    for (const Direction direction : all_directions) {
        const Square next = position.board().next(square, direction);
        Arrival& there = arrivals_[next];
        if (there.distance <= here.distance || !position.is_passable(next))
            continue;
        const int turns = here.turns + ((here.headings & bit(direction)) == 0 ? 1 : 0);
        if (there.distance == unreached)
            queue_.push_back(next);
        if (there.distance == unreached || turns < there.turns)
            there = {here.distance + 1, turns, bit(direction)};
        else if (turns == there.turns)
            there.headings |= bit(direction);
    }
}

} // namespace sokotty
