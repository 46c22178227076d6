#include "core/box_graph.h"

#include <algorithm>
#include <span>

namespace sokotty {
namespace {

constexpr unsigned bit_of(Direction heading) {
    return 1U << index(heading);
}

} // namespace

struct BoxGraph::Visit {
    Square square;
    std::uint32_t parent; ///< An index into the visits.
    int low;              ///< The earliest square that its subtree touches.
    std::uint32_t tried = 0;
};

BoxGraph::BoxGraph(const Position& position)
    : board_(position.board()), nodes_(board_), player_(position.player()),
      is_ghost_(position.is_ghost()) {
    std::vector<Visit> visits;
    visits.reserve(board_.floor().size());
    for (const Square square : board_.floor())
        if (nodes_[square].order == 0 && !position.has_box(square))
            label_area(position, square, visits);
}

// Tarjan's algorithm, without recursion because a maze can be 100,000 squares deep.
void BoxGraph::label_area(const Position& position, Square root, std::vector<Visit>& visits) {
    const auto first = static_cast<std::uint32_t>(visits.size());
    std::uint32_t current = first;
    const auto enter = [&](Square square) {
        const int order = static_cast<int>(visits.size()) + 1;
        nodes_[square] = {.order = order, .area = static_cast<int>(first) + 1, .block = order};
        visits.push_back({square, current, order});
        current = static_cast<std::uint32_t>(order - 1);
    };
    for (enter(root); current != first || visits[first].tried < 4;) {
        Visit& visit = visits[current];
        if (visit.tried == 4) {
            nodes_[visit.square].last = static_cast<int>(visits.size());
            current = visit.parent;
            visits[current].low = std::min(visits[current].low, visit.low);
            continue;
        }
        const Square next = board_.next(visit.square, all_directions[visit.tried++]);
        if (nodes_[next].order != 0)
            visit.low = std::min(visit.low, nodes_[next].order);
        else if (position.is_free(next))
            enter(next);
    }
    for (const Visit& visit : std::span(visits).subspan(first + 1)) {
        const Square above = visits[visit.parent].square;
        const Node& parent = nodes_[above];
        Node& node = nodes_[visit.square];
        const bool starts_block = visit.low >= parent.order;
        node.block = starts_block ? node.order : parent.block;
        node.door = starts_block ? above : parent.door;
    }
}

void BoxGraph::lift(Square box) {
    box_ = box;
    beside_box_.clear();
    for (const Direction side : all_directions)
        if (is_open(board_.next(box, side)))
            beside_box_.push_back(board_.next(box, side));
}

/// The block by which a walk to `to` leaves `from`; 0 if there is no such walk.
int BoxGraph::block_toward(Square from, Square to) const {
    const Node& end = nodes_[to];
    if (end.area != nodes_[from].area || to == from)
        return 0;
    for (const Direction side : all_directions) {
        const Node& next = nodes_[board_.next(from, side)];
        if (next.door == from && next.order <= end.order && end.order <= next.last)
            return next.block;
    }
    return nodes_[from].block;
}

/// Whether the player can walk from that side of the box to the square that it was lifted from.
bool BoxGraph::leads_to_lifted(Square box, Square side) const {
    return side == box_ || std::ranges::any_of(beside_box_, [&](Square beside) {
               return block_toward(box, beside) == block_between(box, side);
           });
}

unsigned BoxGraph::turns_from(Grip grip) const {
    const Square from = stance(grip);
    unsigned turns = 0;
    for (const Direction heading : all_directions)
        if (const Square to = stance({grip.box, heading});
            to == from || (is_open(to) && can_go_round(grip.box, from, to)))
            turns |= bit_of(heading);
    return turns;
}

std::vector<Grip> BoxGraph::first_grips() const {
    std::vector<Grip> grips;
    for (const Direction heading : all_directions)
        if (is_walkable(stance({box_, heading})))
            grips.push_back({box_, heading});
    return grips;
}

std::vector<Grip> BoxGraph::grips_after(const std::vector<Grip>& first) const {
    SquareMap<std::uint8_t> tried(board_);
    std::vector<Grip> grips = first;
    grips.reserve(4 * board_.floor().size());
    for (std::size_t head = 0; head < grips.size(); ++head) {
        const Grip grip = grips[head];
        if ((tried[grip.box] & bit_of(grip.heading)) != 0)
            continue;
        const unsigned turns = turns_from(grip);
        tried[grip.box] |= static_cast<std::uint8_t>(turns);
        for (const Direction heading : all_directions)
            if ((turns & bit_of(heading)) != 0 && has_room({grip.box, heading}))
                grips.push_back(moved(grip, heading));
    }
    grips.erase(grips.begin(), grips.begin() + std::ssize(first));
    return grips;
}

std::vector<Square> BoxGraph::eased_squares(std::size_t most) const {
    std::vector<Square> squares = beside_box_;
    squares.push_back(box_);
    for (std::size_t one = 0; one < beside_box_.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const Node* a = &nodes_[beside_box_[one]];
            const Node* b = &nodes_[beside_box_[other]];
            while (a->area == b->area && a->block != b->block && squares.size() < most) {
                const Node*& later = a->order > b->order ? a : b;
                squares.push_back(later->door);
                later = &nodes_[later->door];
            }
        }
    }
    return squares;
}

std::optional<int> PushCounts::count(const std::vector<Grip>& last, const std::vector<Grip>& first,
                                     Amendment& amendment) {
    std::size_t head = changes_.size();
    for (const Grip grip : last)
        if (counts_[grip] != 0)
            lower(grip, 0);
    known_.clear();
    for (const Square square : amendment.eased)
        for (const Direction heading : all_directions)
            if (const Grip grip = graph_.moved({square}, heading); counts_[grip] != unreachable)
                known_.emplace_back(counts_[grip], grip);
    std::ranges::sort(known_, {}, &Counted::first);

    // Both lists are in order of count, so merging them keeps the search breadth first.
    for (auto known = known_.begin(); amendment.work > 0; --amendment.work) {
        const bool has_new = head < changes_.size();
        if (!has_new && known == known_.end())
            break;
        const bool takes_new =
            has_new && (known == known_.end() || counts_[changes_[head].second] < known->first);
        const Grip grip = takes_new ? changes_[head++].second : known++->second;
        const int further = counts_[grip] + 1;
        const int good_enough = amendment.is_exact ? further : unreachable - 1;
        const Grip pushed{graph_.board().next(grip.box, opposite(grip.heading)), grip.heading};
        // Grips that the player can walk between are counted together.
        if ((takes_new && counts_[pushed] <= good_enough) || !graph_.is_open(pushed.box) ||
            !graph_.is_open(graph_.stance(pushed)))
            continue;
        const unsigned turns = graph_.turns_from(pushed);
        for (const Direction heading : all_directions) {
            const Grip earlier{pushed.box, heading};
            if ((turns & bit_of(heading)) == 0 || counts_[earlier] <= good_enough)
                continue;
            lower(earlier, further);
            if (std::ranges::find(first, earlier) != first.end())
                return further;
        }
    }
    return std::nullopt;
}

std::optional<int> PushCounts::count(const std::vector<Grip>& last,
                                     const std::vector<Grip>& first) {
    Amendment none;
    return count(last, first, none);
}

void PushCounts::forget() {
    for (; !changes_.empty(); changes_.pop_back())
        counts_[changes_.back().second] = changes_.back().first;
}

} // namespace sokotty
