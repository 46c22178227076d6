#include "analysis/lone_box.h"

#include <algorithm>

namespace sokotty::inline analysis {
namespace {

using Offsets = std::array<int, ring_size>;

/// Numbers the islands of walls from 1; open squares get 0. A step off the end of a row lands in
/// the ring of wall on the other side, which is the same island.
SquareMap<int> number_islands(const Board& board, const SquareMap<std::uint8_t>& open,
                              const Offsets& offsets) {
    const auto count = static_cast<int>(board.square_count());
    SquareMap<int> islands(board);
    std::vector<int> pending;
    const auto claim = [&](int square, int island) {
        if (square < 0 || square >= count || open[Square{square}] != 0 ||
            islands[Square{square}] != 0)
            return;
        islands[Square{square}] = island;
        pending.push_back(square);
    };
    for (int first = 0; first < count; ++first) {
        claim(first, first + 1);
        while (!pending.empty()) {
            const int square = pending.back();
            pending.pop_back();
            for (const int offset : offsets)
                claim(square + offset, first + 1);
        }
    }
    return islands;
}

} // namespace

LoneBox::LoneBox(const Board& board, std::span<const Square> fixed)
    : board_(&board), open_(board), splits_(board) {
    for (const Square square : board.floor())
        open_[square] = 1;
    for (const Square square : fixed)
        open_[square] = 0;
    const Offsets offsets = ring_offsets(static_cast<int>(board.next(Square{0}, Direction::down)));
    const SquareMap<int> islands = number_islands(board, open_, offsets);
    for (const Square square : board.floor()) {
        const auto island_at = [&](std::size_t place) {
            return islands[Square{static_cast<int>(square) + offsets[place]}];
        };
        unsigned blocked = 0;
        for (std::size_t place = 0; place < ring_size; ++place)
            blocked |= (island_at(place) == 0 ? 0U : 1U) << place;
        splits_[square] = split_by_box(blocked, island_at);
    }
}

PushDistances LoneBox::distances_to(std::span<const Square> targets) const {
    struct Stand {
        Square box;
        Sides player;
    };
    constexpr Sides every_side = 15;
    PushDistances distances(*board_, no_way);
    SquareMap<Sides> seen(*board_);
    std::vector<Stand> layer;
    std::vector<Stand> next_layer;
    for (const Square target : targets) {
        if (open_[target] == 0)
            continue;
        seen[target] = every_side;
        layer.push_back({target, every_side});
    }
    for (std::int32_t pulls = 0; !layer.empty(); ++pulls) {
        for (const Stand stand : layer) {
            distances[stand.box] = std::min(distances[stand.box], pulls);
            for (const Direction side : all_directions) {
                const Square to = board_->next(stand.box, side);
                if ((stand.player & side_bit(side)) == 0 || open_[to] == 0 ||
                    open_[board_->next(to, side)] == 0 || (seen[to] & side_bit(side)) != 0)
                    continue;
                seen[to] |= splits_[to].joined(side);
                next_layer.push_back({to, splits_[to].joined(side)});
            }
        }
        layer.swap(next_layer);
        next_layer.clear();
    }
    return distances;
}

} // namespace sokotty::inline analysis
