#include "analysis/lone_box.h"

#include <algorithm>

namespace sokotty::inline analysis {
namespace {

std::array<int, ring_size> ring_on(const Board& board) {
    return ring_offsets(static_cast<int>(board.next(Square{0}, Direction::down)));
}

} // namespace

// A step off the end of a row lands in the ring of wall on the other side, which is the same
// island.
WallIslands::WallIslands(const Board& board, std::span<const Square> fixed)
    : numbers(board, none - 1) {
    constexpr std::uint32_t unnumbered = none - 1;
    for (const Square square : board.floor())
        numbers[square] = none;
    for (const Square square : fixed)
        numbers[square] = unnumbered;
    const auto ring = ring_on(board);
    std::vector<Square> pending;
    const auto claim = [&](Square square) {
        if (index(square) >= board.square_count() || numbers[square] != unnumbered)
            return false;
        numbers[square] = count;
        pending.push_back(square);
        return true;
    };
    for (Square first{0}; index(first) < board.square_count(); first = shifted(first, 1)) {
        if (!claim(first))
            continue;
        while (!pending.empty()) {
            const Square square = pending.back();
            pending.pop_back();
            for (const int offset : ring)
                claim(shifted(square, offset));
        }
        ++count;
    }
}

LoneBox::LoneBox(const Board& board, std::span<const Square> fixed)
    : board_(&board), open_(board), splits_(board) {
    const auto ring = ring_on(board);
    const WallIslands islands(board, fixed);
    for (const Square square : board.floor()) {
        const auto island_at = [&](std::size_t place) {
            return islands.numbers[shifted(square, ring[place])];
        };
        unsigned blocked = 0;
        for (std::size_t place = 0; place < ring_size; ++place)
            blocked |= (island_at(place) == WallIslands::none ? 0U : 1U) << place;
        open_[square] = islands.numbers[square] == WallIslands::none ? 1 : 0;
        splits_[square] = split_by_box(blocked, island_at);
    }
}

std::size_t LoneBox::measure(Way way, std::span<const Square> targets,
                             std::span<Distance> distances) const {
    struct Reached {
        Square box;
        Sides player;
        Distance distance;
    };
    const MoveOffsets undo(*board_, reverse(way));
    SquareMap<Sides> seen(*board_);
    std::vector<Reached> queue;
    for (const Square target : targets) {
        seen[target] = every_side;
        queue.push_back({target, every_side, 0});
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Reached here = queue[next];
        distances[index(here.box)] = std::min(distances[index(here.box)], here.distance);
        const auto further = static_cast<Distance>(std::min(here.distance + 1, too_far - 1));
        for_each_source(undo, here.box, [&](Direction side, Square earlier) {
            if (!has_side(here.player, side) || has_side(seen[earlier], side))
                return;
            const Sides sides = splits_[earlier].joined(side);
            seen[earlier] |= sides;
            queue.push_back({earlier, sides, further});
        });
    }
    return queue.size();
}

} // namespace sokotty::inline analysis
