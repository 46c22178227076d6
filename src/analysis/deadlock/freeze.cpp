#include "analysis/deadlock/freeze.h"

#include <utility>

namespace sokotty::deadlock {
namespace {

/// Whether a push from `side` would be worth making if no box were in the way.
bool has_room(const Zones& zones, Square box, Direction side, Tag tag) {
    const Square to = zones.board().next(box, opposite(side));
    return zones.is_open(to) && zones.is_open(zones.board().next(box, side)) &&
           zones.is_live(to, side, tag);
}

template <class InTheWay>
bool can_move(const Zones& zones, Square box, Tag tag, InTheWay in_the_way) {
    return std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
        return !in_the_way(zones.board().next(box, side)) &&
               !in_the_way(zones.board().next(box, opposite(side))) &&
               has_room(zones, box, side, tag);
    });
}

} // namespace

// Takes every box that cannot move now as frozen, and then lets go of those that could move once
// the others let go of have gone.
std::vector<Square> Freeze::find(const Zones& zones, const Boxes& boxes,
                                 std::span<const Square> suspects, WorkLeft& work) {
    const Board& board = zones.board();
    const auto has_box = [&](Square square) { return boxes.has(square); };
    const auto is_held = [&](Square square) { return held_[square] != 0; };
    std::vector<Square> group;
    const auto consider = [&](Square square) {
        if (has_box(square) && !is_held(square) &&
            !can_move(zones, square, boxes.tag(square), has_box)) {
            held_[square] = 1;
            group.push_back(square);
        }
    };
    std::for_each(suspects.begin(), suspects.end(), consider);
    for (std::size_t next = 0; next < group.size();) {
        const Square box = group[next++];
        for (const Direction side : all_directions) {
            if (has_room(zones, box, side, boxes.tag(box))) {
                consider(board.next(box, side));
                consider(board.next(box, opposite(side)));
            }
        }
    }
    work.spend(2 * suspects.size() + 16 * group.size());

    for (std::vector<Square> doubted = group; !doubted.empty();) {
        const Square box = doubted.back();
        doubted.pop_back();
        if (!is_held(box) || !can_move(zones, box, boxes.tag(box), is_held))
            continue;
        held_[box] = 0;
        for (const Direction side : all_directions)
            doubted.push_back(board.next(box, side));
    }
    std::erase_if(group, [&](Square box) { return std::exchange(held_[box], 0) == 0; });
    return group;
}

} // namespace sokotty::deadlock
