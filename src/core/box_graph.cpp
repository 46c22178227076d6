#include "core/box_graph.h"

#include <algorithm>

namespace sokotty {

BoxGraph::BoxGraph(const Position& position, Square box)
    : board_(position.board()), box_(box), nodes_(board_) {
    label_blocks(position);
}

// Tarjan's algorithm, without recursion because a maze can be 100,000 squares deep.
void BoxGraph::label_blocks(const Position& position) {
    struct Visit {
        Square square;
        std::uint32_t parent; // An index into `visits`.
        int low;              // The earliest square that its subtree touches.
        std::uint32_t tried = 0;
    };
    std::vector<Visit> visits{{box_, 0, 1}};
    nodes_[box_].order = 1;
    for (std::uint32_t current = 0; current != 0 || visits[0].tried < 4;) {
        Visit& visit = visits[current];
        if (visit.tried == 4) {
            current = visit.parent;
            visits[current].low = std::min(visits[current].low, visit.low);
            continue;
        }
        const Square next = board_.next(visit.square, all_directions[visit.tried++]);
        if (is_open(next)) {
            visit.low = std::min(visit.low, nodes_[next].order);
        } else if (position.is_free(next)) {
            nodes_[next].order = static_cast<int>(visits.size()) + 1;
            visits.push_back({next, current, nodes_[next].order});
            current = static_cast<std::uint32_t>(visits.size() - 1);
        }
    }
    for (const Visit& visit : visits) {
        const Node& parent = nodes_[visits[visit.parent].square];
        Node& node = nodes_[visit.square];
        node.block = visit.low >= parent.order ? node.order : parent.block;
    }
}

bool BoxGraph::can_move(Grip grip, Direction heading) const {
    const Square side = stance({grip.box, heading});
    const Grip next = moved(grip, heading);
    return is_open(side) && is_open(next.box) && is_open(stance(next)) &&
           block_between(grip.box, side) == block_between(grip.box, stance(grip));
}

std::vector<Grip> BoxGraph::first_grips(const SquareSet& walkable) const {
    std::vector<Grip> grips;
    for (const Direction heading : all_directions) {
        const Square side = stance({box_, heading});
        if (walkable[side] && is_open(side))
            grips.push_back({box_, heading});
    }
    return grips;
}

std::vector<Grip> BoxGraph::grips_after(const std::vector<Grip>& first) const {
    GripMap<std::uint8_t> seen(board_, 0);
    std::vector<Grip> grips = first;
    for (std::size_t head = 0; head < grips.size(); ++head) {
        const Grip grip = grips[head];
        for (const Direction heading : all_directions) {
            const Grip next = moved(grip, heading);
            if (seen[next] == 0 && can_move(grip, heading)) {
                seen[next] = 1;
                grips.push_back(next);
            }
        }
    }
    grips.erase(grips.begin(), grips.begin() + std::ssize(first));
    return grips;
}

GripMap<int> BoxGraph::pushes_to(const std::vector<Grip>& last) const {
    GripMap<int> pushes(board_, unreachable);
    std::vector<Grip> queue = last;
    for (const Grip grip : last)
        pushes[grip] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Grip grip = queue[head];
        const Square before = board_.next(grip.box, opposite(grip.heading));
        if (!is_open(before))
            continue;
        for (const Direction heading : all_directions) {
            const Grip earlier{before, heading};
            if (pushes[earlier] == unreachable && is_open(stance(earlier)) &&
                can_move(earlier, grip.heading)) {
                pushes[earlier] = pushes[grip] + 1;
                queue.push_back(earlier);
            }
        }
    }
    return pushes;
}

} // namespace sokotty
