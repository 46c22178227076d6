#include "core/push_path.h"

#include "core/box_graph.h"
#include "core/walk.h"
#include "core/walker.h"

#include <algorithm>
#include <cstdlib>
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

struct Route {
    std::vector<Grip> pushes; ///< Each as it is before the box moves.
    int moves = 0;
};

/// A* over grips, guided by the exact number of pushes left. Long detours are the costly part, so
/// one is queued at its lower bound and measured only if it comes to the front.
class RouteSearch {
public:
    RouteSearch(const BoxGraph& graph, const PushCounts& pushes_left, Prefer prefer)
        : graph_(graph), prefer_(prefer), pushes_left_(pushes_left), settled_(graph.board(), {}),
          detours_(graph) {}

    /// The cheapest route of at least one push from one of `first`, whose stances are `walk_to`
    /// away.
    template <class WalkTo>
    std::optional<Route> find(const std::vector<Grip>& first, WalkTo walk_to,
                              const std::stop_token& stop) {
        for (; !settled_grips_.empty(); settled_grips_.pop_back())
            settled_[settled_grips_.back()] = {};
        open_ = {};
        for (const Grip grip : first)
            if (graph_.can_move(grip, grip.heading))
                offer({{walk_to(graph_.stance(grip)) + 1, 1},
                       graph_.moved(grip, grip.heading),
                       grip.heading,
                       true,
                       true});
        while (!open_.empty() && !stop.stop_requested()) {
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
            settled_grips_.push_back(arrival.grip);
            if (pushes_left_[arrival.grip] == 0)
                return Route{pushes_into(arrival.grip), arrival.cost.moves};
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
        if (left == PushCounts::unreachable)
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

    [[nodiscard]] std::vector<Grip> pushes_into(Grip grip) const {
        std::vector<Grip> pushes{before(grip, grip.heading)};
        while (!settled_[grip].first) {
            grip = before(grip, settled_[grip].previous);
            pushes.push_back(before(grip, grip.heading));
        }
        std::reverse(pushes.begin(), pushes.end());
        return pushes;
    }

    const BoxGraph& graph_;
    Prefer prefer_;
    const PushCounts& pushes_left_;
    GripMap<Settled> settled_;
    std::vector<Grip> settled_grips_;
    Detours detours_;
    std::priority_queue<Entry, std::vector<Entry>, Later> open_;
};

/// The pushes with the shortest walks before them, and after them the one to `end`, if any.
std::optional<Moves> moves_for(Position position, const BoxGraph& graph,
                               const std::vector<Grip>& pushes, std::optional<Square> end,
                               const std::stop_token& stop) {
    Walker walker(position.board());
    Moves moves;
    for (const Grip push : pushes) {
        if (stop.stop_requested())
            return std::nullopt;
        Moves leg = walker.path(position, graph.stance(push)).value();
        leg.push_back({push.heading, true});
        for (const Move move : leg)
            position.apply(move);
        moves.insert(moves.end(), leg.begin(), leg.end());
    }
    return end ? joined(std::move(moves), walker.path(position, *end).value()) : moves;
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
    return std::any_of(
        all_directions.begin(), all_directions.end(), [&](Direction heading) -> bool {
            const Square ahead = board.next(box, heading);
            if (!position.is_free(ahead))
                return false;
            if (board.is_reversed())
                return walkable[ahead] && position.is_free(board.next(ahead, heading));
            return walkable[board.next(box, opposite(heading))];
        });
}

/// One search counts the pushes to a square with every box in the way. Lifting a box changes little
/// of that, so for each box only the change is worked out.
class Fetch {
public:
    Fetch(const Position& position, Square to) : to_(to), graph_(position), counts_(graph_) {
        counts_.count(grips_on(graph_, to));
        counts_.keep();
    }

    /// The pushes of some route, if there is one.
    std::optional<int> any_pushes(Square box) {
        graph_.lift(box);
        bool can_move = false;
        // Most boxes are on a counted route after two pushes.
        for (const Direction heading : all_directions) {
            const Grip first{box, heading};
            if (!graph_.is_walkable(graph_.stance(first)) || !graph_.can_move(first, heading))
                continue;
            can_move = true;
            const Grip second = graph_.moved(first, heading);
            for (const Direction next : all_directions)
                if (const int left = counts_[graph_.moved(second, next)];
                    left != PushCounts::unreachable && graph_.can_move(second, next))
                    return left + 2;
        }
        return can_move ? amended(false) : std::nullopt;
    }

    std::optional<int> fewest_pushes(Square box) {
        graph_.lift(box);
        return amended(true);
    }

private:
    static constexpr std::size_t work_for_each_box = 128;
    static constexpr std::size_t work_of_a_door = 8;

    std::optional<int> amended(bool is_exact) {
        const std::size_t work = work_for_each_box + shared_work_;
        PushCounts::Amendment amendment{graph_.eased_squares(work / work_of_a_door / 2), is_exact};
        amendment.work = work - work_of_a_door * amendment.eased.size();
        const std::optional<int> pushes =
            counts_.count(grips_on(graph_, to_), graph_.first_grips(), amendment);
        counts_.forget();
        shared_work_ = std::min(shared_work_, amendment.work);
        return pushes;
    }

    Square to_;
    BoxGraph graph_;
    PushCounts counts_;
    std::size_t shared_work_ = 500'000;
};

/// Dijkstra's algorithm over the areas that the boxes divide the floor into. Each is entered once.
class GoThrough {
public:
    explicit GoThrough(const Position& position)
        : position_(position), graph_(position), counts_(graph_),
          search_(graph_, counts_, Prefer::pushes), steps_(position.board(), unentered) {}

    std::optional<Moves> path(Square to, const std::stop_token& stop) {
        passages_.push_back({0, position_.player(), {}});
        open_.emplace(0, 0);
        while (!open_.empty() && !stop.stop_requested()) {
            const auto [moves, passage] = *open_.begin();
            open_.erase(open_.begin());
            if (steps_[passages_[passage].end] != unentered)
                continue;
            const std::vector<std::size_t> boxes = enter(passages_[passage].end, moves);
            if (steps_[to] != unentered)
                return moves_for(position_, graph_, pushes_through(passage), to, stop);
            for (std::size_t next = 0; next < boxes.size() && !stop.stop_requested(); ++next)
                pass(position_.boxes()[boxes[next]], passage, stop);
        }
        return std::nullopt;
    }

private:
    static constexpr int unentered = -1;

    /// One box pushed away and back, which leaves the player in another area.
    struct Passage {
        std::size_t previous;
        Square end;
        std::vector<Grip> pushes;
    };

    /// Fills in the steps to each square of an area. Returns the numbers of the boxes around it.
    std::vector<std::size_t> enter(Square first, int moves) {
        const Board& board = position_.board();
        graph_.move_player(first);
        std::vector<std::size_t> boxes;
        area_.assign(1, first);
        steps_[first] = moves;
        for (std::size_t head = 0; head < area_.size(); ++head) {
            const Square square = area_[head];
            for (const Direction side : all_directions) {
                const Square next = board.next(square, side);
                if (position_.has_box(next)) {
                    boxes.push_back(position_.box_at(next));
                } else if (board.is_floor(next) && steps_[next] == unentered) {
                    steps_[next] = steps_[square] + 1;
                    area_.push_back(next);
                }
            }
        }
        std::ranges::sort(boxes);
        boxes.erase(std::unique(boxes.begin(), boxes.end()), boxes.end());
        return boxes;
    }

    void pass(Square box, std::size_t previous, const std::stop_token& stop) {
        graph_.lift(box);
        const std::vector<Grip> first = graph_.first_grips();
        if (std::ranges::none_of(first, [&](Grip grip) { return graph_.has_room(grip); }))
            return;
        for (const Grip last : grips_on(graph_, box)) {
            counts_.forget();
            if (steps_[graph_.stance(last)] != unentered || !counts_.count({last}, first))
                continue;
            if (auto route = search_.find(
                    first, [&](Square side) { return steps_[side]; }, stop)) {
                open_.emplace(route->moves, passages_.size());
                passages_.push_back({previous, graph_.stance(last), std::move(route->pushes)});
            }
        }
    }

    [[nodiscard]] std::vector<Grip> pushes_through(std::size_t last) const {
        std::vector<Grip> pushes;
        for (; last != 0; last = passages_[last].previous)
            pushes.insert(pushes.end(), passages_[last].pushes.rbegin(),
                          passages_[last].pushes.rend());
        std::reverse(pushes.begin(), pushes.end());
        return pushes;
    }

    const Position& position_;
    BoxGraph graph_;
    PushCounts counts_;
    RouteSearch search_;
    SquareMap<int> steps_;     ///< From the start.
    std::vector<Square> area_; ///< The one entered last.
    std::vector<Passage> passages_;
    std::multimap<int, std::size_t> open_; ///< Passages by the moves to their end.
};

} // namespace

std::optional<Moves> push_path(const Position& position, Square from, Square to, Prefer prefer,
                               const std::stop_token& stop) {
    if (from == to)
        return Moves{};
    const BoxGraph graph(position, from);
    PushCounts counts(graph);
    counts.count(grips_on(graph, to));
    if (stop.stop_requested())
        return std::nullopt;
    Walker walker(position.board());
    const auto walk_to = [&](Square side) {
        return score_of(walker.path(position, side).value()).moves;
    };
    const std::optional<Route> route =
        RouteSearch(graph, counts, prefer).find(graph.first_grips(), walk_to, stop);
    return route ? moves_for(position, graph, route->pushes, std::nullopt, stop) : std::nullopt;
}

std::vector<Square> push_targets(const Position& position, Square from) {
    const BoxGraph graph(position, from);
    SquareSet reached(position.board());
    for (const Grip grip : graph.grips_after(graph.first_grips()))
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
    Fetch fetch(position, to);
    std::vector<std::pair<int, Square>> found;
    for (const Square box : position.boxes())
        if (const std::optional<int> pushes = fetch.any_pushes(box))
            found.emplace_back(*pushes, box);
    std::ranges::sort(found);
    const Point end = position.board().point(to);
    for (auto& each : found) {
        const Point start = position.board().point(each.second);
        if (std::abs(start.col - end.col) + std::abs(start.row - end.row) > found.front().first)
            continue;
        each.first = fetch.fewest_pushes(each.second).value_or(each.first);
        if (each < found.front())
            std::swap(each, found.front());
    }
    std::vector<Square> boxes(found.size());
    std::transform(found.begin(), found.end(), boxes.begin(), [](auto one) { return one.second; });
    return boxes;
}

std::optional<Moves> go_through_path(const Position& position, Square to,
                                     const std::stop_token& stop) {
    return position.is_free(to) ? GoThrough(position).path(to, stop) : std::nullopt;
}

} // namespace sokotty
