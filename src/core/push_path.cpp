#include "core/push_path.h"

#include "core/box_graph.h"
#include "core/walk.h"
#include "core/walker.h"

#include <algorithm>
#include <map>
#include <queue>

namespace sokotty {
namespace {

/// Measures walks from one side of the box to another, which must be connected.
class Detours {
public:
    explicit Detours(const BoxGraph& graph) : graph_(graph), visited_(graph.board(), 0) {}

    /// The walk along the squares that touch the box, if they are open. None is shorter.
    [[nodiscard]] std::optional<int> close_round(Grip from, Direction heading) const {
        for (const bool forward : {true, false}) {
            int length = 0;
            Grip grip = from;
            for (; grip.heading != heading && length < 4; length += 2) {
                const Direction turned = clockwise(forward ? grip.heading : opposite(grip.heading));
                if (!corner_is_open(grip, turned))
                    break;
                grip.heading = turned;
            }
            if (grip.heading == heading)
                return length;
        }
        return std::nullopt;
    }

    int length(Grip from, Direction heading) {
        const Square goal = graph_.stance({from.box, heading});
        queue_.assign(1, graph_.stance(from));
        visited_[from.box] = visited_[queue_.front()] = ++stamp_;
        std::size_t head = 0;
        for (int distance = 0;; ++distance) {
            for (const std::size_t end = queue_.size(); head < end; ++head) {
                if (queue_[head] == goal)
                    return distance;
                spread(queue_[head]);
            }
            assert(head < queue_.size());
        }
    }

private:
    [[nodiscard]] bool corner_is_open(Grip grip, Direction turned) const {
        return graph_.is_open(graph_.stance({grip.box, turned})) &&
               graph_.is_open(graph_.stance({graph_.stance(grip), turned}));
    }

    void spread(Square square) {
        for (const Direction direction : all_directions) {
            const Square next = graph_.board().next(square, direction);
            if (visited_[next] != stamp_ && graph_.is_open(next)) {
                visited_[next] = stamp_;
                queue_.push_back(next);
            }
        }
    }

    const BoxGraph& graph_;
    SquareMap<std::uint32_t> visited_;
    std::uint32_t stamp_ = 0;
    std::vector<Square> queue_;
};

/// A* over grips, guided by the exact number of pushes left. Long detours are the costly part, so
/// one is queued at its lower bound and measured only if it comes to the front.
class RouteSearch {
public:
    RouteSearch(const BoxGraph& graph, const std::vector<Grip>& last, Prefer prefer)
        : graph_(graph), prefer_(prefer), pushes_left_(graph.pushes_to(last)),
          settled_(graph.board(), {}), detours_(graph) {}

    void start_at(Grip grip, int walk) {
        if (graph_.can_move(grip, grip.heading))
            offer({{walk + 1, 1}, graph_.moved(grip, grip.heading), grip.heading, true, true});
    }

    /// The direction of each push.
    std::optional<std::vector<Direction>> run() {
        while (!open_.empty()) {
            Arrival arrival = open_.top().second;
            open_.pop();
            if (settled_[arrival.grip].reached)
                continue;
            if (!arrival.measured) {
                arrival.cost.moves +=
                    detours_.length(before(arrival.grip, arrival.previous), arrival.grip.heading) -
                    shortest_detour;
                arrival.measured = true;
                offer(arrival);
                continue;
            }
            settled_[arrival.grip] = {true, arrival.first, arrival.previous};
            if (pushes_left_[arrival.grip] == 0)
                return pushes_into(arrival.grip);
            expand(arrival);
        }
        return std::nullopt;
    }

private:
    static constexpr int shortest_detour = 6;

    struct Arrival {
        Score cost;
        Grip grip;
        Direction previous;
        bool measured;
        bool first;
    };
    struct Settled {
        bool reached = false;
        bool first = false;
        Direction previous = Direction::left;
    };
    using Entry = std::pair<std::int64_t, Arrival>;
    struct Later {
        bool operator()(const Entry& a, const Entry& b) const { return a.first > b.first; }
    };

    [[nodiscard]] Grip before(Grip grip, Direction previous) const {
        return {graph_.board().next(grip.box, opposite(grip.heading)), previous};
    }

    void offer(const Arrival& arrival) {
        const int left = pushes_left_[arrival.grip];
        if (left == BoxGraph::unreachable)
            return;
        const std::int64_t moves = arrival.cost.moves + left;
        const std::int64_t pushes = arrival.cost.pushes + left;
        constexpr std::int64_t weight = std::int64_t{1} << 32U;
        open_.emplace(prefer_ == Prefer::pushes ? pushes * weight + moves : moves * weight + pushes,
                      arrival);
    }

    void expand(const Arrival& from) {
        for (const Direction heading : all_directions) {
            const Grip next = graph_.moved(from.grip, heading);
            if (settled_[next].reached || !graph_.can_move(from.grip, heading))
                continue;
            const std::optional<int> walk = detours_.close_round(from.grip, heading);
            offer({{from.cost.moves + walk.value_or(shortest_detour) + 1, from.cost.pushes + 1},
                   next,
                   from.grip.heading,
                   walk.has_value(),
                   false});
        }
    }

    [[nodiscard]] std::vector<Direction> pushes_into(Grip grip) const {
        std::vector<Direction> pushes{grip.heading};
        while (!settled_[grip].first) {
            grip = before(grip, settled_[grip].previous);
            pushes.push_back(grip.heading);
        }
        std::reverse(pushes.begin(), pushes.end());
        return pushes;
    }

    const BoxGraph& graph_;
    Prefer prefer_;
    GripMap<int> pushes_left_;
    GripMap<Settled> settled_;
    Detours detours_;
    std::priority_queue<Entry, std::vector<Entry>, Later> open_;
};

/// The cheapest way, of at least one push, to have the box on `from` in one of the grips `last`.
std::optional<Moves> route(const Position& start, const BoxGraph& graph, Square from,
                           const std::vector<Grip>& last, Prefer prefer) {
    Walker walker(start.board());
    RouteSearch search(graph, last, prefer);
    for (const Grip grip : graph.first_grips(walkable_squares(start)))
        search.start_at(grip, score_of(walker.path(start, graph.stance(grip)).value()).moves);
    const std::optional<std::vector<Direction>> pushes = search.run();
    if (!pushes)
        return std::nullopt;

    Moves moves;
    Position position = start;
    Square box = from;
    for (const Direction heading : *pushes) {
        Moves leg = walker.path(position, graph.stance({box, heading})).value();
        leg.push_back({heading, true});
        for (const Move move : leg)
            position.apply(move);
        moves.insert(moves.end(), leg.begin(), leg.end());
        box = start.board().next(box, heading);
    }
    return moves;
}

std::vector<Grip> grips_on(const BoxGraph& graph, Square square) {
    std::vector<Grip> grips;
    for (const Direction heading : all_directions) {
        if (graph.is_open(square) && graph.is_open(graph.stance({square, heading})))
            grips.push_back({square, heading});
    }
    return grips;
}

bool can_be_moved(const Position& position, const SquareSet& walkable, Square box) {
    const Board& board = position.board();
    return std::any_of(all_directions.begin(), all_directions.end(), [&](Direction heading) {
        const Square ahead = board.next(box, heading);
        if (!position.is_free(ahead))
            return false;
        if (board.is_reversed())
            return walkable[ahead] && position.is_free(board.next(ahead, heading));
        return walkable[board.next(box, opposite(heading))];
    });
}

} // namespace

std::optional<Moves> push_path(const Position& position, Square from, Square to, Prefer prefer) {
    if (from == to)
        return Moves{};
    const BoxGraph graph(position, from);
    return route(position, graph, from, grips_on(graph, to), prefer);
}

std::vector<Square> push_targets(const Position& position, Square from) {
    const BoxGraph graph(position, from);
    SquareSet reached(position.board());
    for (const Grip grip : graph.grips_after(graph.first_grips(walkable_squares(position))))
        reached[grip.box] = true;
    std::vector<Square> targets;
    for (const Square square : position.board().floor()) {
        if (reached[square] && square != from)
            targets.push_back(square);
    }
    return targets;
}

std::vector<Square> movable_boxes(const Position& position) {
    const SquareSet walkable = walkable_squares(position);
    std::vector<Square> boxes;
    for (const Square box : position.boxes()) {
        if (can_be_moved(position, walkable, box))
            boxes.push_back(box);
    }
    return boxes;
}

std::vector<Square> boxes_reaching(const Position& position, Square to) {
    if (!position.is_free(to))
        return {};
    const SquareSet walkable = walkable_squares(position);
    std::vector<std::pair<int, Square>> found;
    for (const Square box : movable_boxes(position)) {
        const BoxGraph graph(position, box);
        const GripMap<int> pushes = graph.pushes_to(grips_on(graph, to));
        int fewest = BoxGraph::unreachable;
        for (const Grip grip : graph.first_grips(walkable))
            fewest = std::min(fewest, pushes[grip]);
        if (fewest != BoxGraph::unreachable)
            found.emplace_back(fewest, box);
    }
    std::sort(found.begin(), found.end());
    std::vector<Square> boxes(found.size());
    std::transform(found.begin(), found.end(), boxes.begin(), [](auto one) { return one.second; });
    return boxes;
}

// Dijkstra over the areas that the boxes divide the floor into.
std::optional<Moves> go_through_path(const Position& position, Square to) {
    SquareSet entered(position.board());
    std::multimap<std::size_t, Moves> open{{0, {}}};
    while (!open.empty() && position.is_free(to)) {
        Moves moves = std::move(open.extract(open.begin()).mapped());
        const Position here = position.after(moves);
        if (entered[here.player()])
            continue;
        if (const std::optional<Moves> rest = walk_path(here, to))
            return joined(std::move(moves), *rest);
        const SquareSet walkable = walkable_squares(here);
        for (const Square square : here.board().floor())
            entered[square] = entered[square] || walkable[square];
        for (const Square box : movable_boxes(here)) {
            const BoxGraph graph(here, box);
            for (const Grip grip : grips_on(graph, box)) {
                if (entered[graph.stance(grip)])
                    continue;
                if (const auto past = route(here, graph, box, {grip}, Prefer::pushes))
                    open.emplace(moves.size() + past->size(), joined(moves, *past));
            }
        }
    }
    return std::nullopt;
}

} // namespace sokotty
