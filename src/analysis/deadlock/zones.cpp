#include "analysis/deadlock/zones.h"

#include <algorithm>

namespace sokotty::deadlock {

Zones::Zones(const Board& board, std::span<const Square> fixed)
    : board_(&board), lone_(board, fixed), marks_(4 * board.square_count()), starts_(1) {
    for (const Square square : board.floor())
        for (const Direction side : all_directions)
            if (is_open(square) && is_open(board.next(square, side)) &&
                marks_[stand(square, side)] == 0)
                explore(stand(square, side));
}

Zones::Stand Zones::after_push(Stand from, Direction side) const {
    const Square box = square_of(from);
    const Square to = board_->next(box, opposite(side));
    const Sides sides = lone_.split_at(box).joined(all_directions[from % 4]);
    return (sides & side_bit(side)) != 0 && is_open(to) ? stand(to, side) : no_stand;
}

Zones::TagSet Zones::tags_in_reach(Square box) const {
    TagSet tags = 0;
    for (const Direction side : all_directions)
        if (is_open(board_->next(box, side)))
            tags |= tags_[at(box, side)];
    return tags;
}

// Tarjan's search for strongly connected components. It completes a zone after all its exits.
void Zones::explore(Stand first) {
    struct Visit {
        Stand stand;
        std::int32_t lowest;
        std::uint8_t sides_tried;
    };
    std::vector<Stand> stack;
    std::vector<Visit> path;
    const auto enter = [&](Stand stand) {
        stack.push_back(stand);
        marks_[stand] = static_cast<std::int32_t>(stack.size());
        path.push_back({stand, marks_[stand], 0});
    };
    for (enter(first); !path.empty();) {
        Visit& visit = path.back();
        if (visit.sides_tried < all_directions.size()) {
            const Stand next = after_push(visit.stand, all_directions[visit.sides_tried++]);
            if (marks_[next] > 0)
                visit.lowest = std::min(visit.lowest, marks_[next]);
            else if (next != no_stand && marks_[next] == 0)
                enter(next);
            continue;
        }
        const Visit left = visit;
        path.pop_back();
        if (left.lowest < marks_[left.stand]) {
            path.back().lowest = std::min(path.back().lowest, left.lowest);
        } else {
            const auto kept = static_cast<std::size_t>(left.lowest - 1);
            add_zone(std::span(stack).subspan(kept));
            stack.resize(kept);
        }
    }
}

void Zones::add_zone(std::span<const Stand> stands) {
    TagSet tags = 0;
    for (const Stand stand : stands) {
        if (board_->is_goal(square_of(stand))) {
            goals_.push_back(square_of(stand));
            tags |= tag_bit(board_->goal_tag(square_of(stand)));
        }
        for (const Direction side : all_directions)
            if (const std::int32_t mark = marks_[after_push(stand, side)]; mark < 0)
                exits_.push_back(static_cast<Zone>(~mark));
    }
    const auto first_exit = exits_.begin() + starts_.back().exit;
    std::sort(first_exit, exits_.end());
    exits_.erase(std::unique(first_exit, exits_.end()), exits_.end());
    for (std::size_t exit = starts_.back().exit; exit < exits_.size(); ++exit)
        tags |= tags_[exits_[exit]];
    for (const Stand stand : stands)
        marks_[stand] = ~static_cast<std::int32_t>(count());
    tags_.push_back(tags);
    starts_.push_back(
        {static_cast<std::uint32_t>(exits_.size()), static_cast<std::uint32_t>(goals_.size())});
}

Approach::Approach(const Zones& zones, Square player) : sides(zones.board()) {
    nearest_first.reserve(zones.board().floor().size());
    nearest_first.push_back(player);
    for (std::size_t next = 0; next < nearest_first.size(); ++next) {
        for (const Direction heading : all_directions) {
            const Square square = zones.board().next(nearest_first[next], heading);
            if (square == player || sides[square] || !zones.is_open(square))
                continue;
            sides[square] = opposite(heading);
            nearest_first.push_back(square);
        }
    }
}

} // namespace sokotty::deadlock
