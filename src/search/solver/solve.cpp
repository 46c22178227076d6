#include "search/solver/solve.h"

#include "analysis/lone_box.h"
#include "core/walk.h"

#include <algorithm>
#include <map>
#include <set>

namespace sokotty {
namespace {

struct Node {
    std::vector<Square> boxes;
    Square player;
    std::size_t parent;
    Direction direction;
};

Moves moves_to(const std::vector<Node>& nodes, std::size_t last, Position position) {
    std::vector<std::size_t> line;
    for (; last != 0; last = nodes[last].parent)
        line.insert(line.begin(), last);
    Moves moves;
    for (const std::size_t step : line) {
        const Node& node = nodes[step];
        Moves part =
            *walk_path(position, position.board().next(node.player, opposite(node.direction)));
        part.push_back({node.direction, true});
        position = position.after(part);
        moves.insert(moves.end(), part.begin(), part.end());
    }
    return moves;
}

SolveResult search(const Position& start, std::size_t memory, Budget& budget) {
    const Board& board = start.board();
    const PushDistances distances = LoneBox(board).distances_to(board.goals());
    std::vector<Node> nodes{{start.boxes(), start.player(), 0, {}}};
    std::multimap<std::int64_t, std::size_t> open{{0, 0}};
    std::set<std::vector<Square>> seen;
    while (!open.empty()) {
        const auto [estimate, id] = *open.begin();
        open.erase(open.begin());
        const Position here(start.shared_board(), nodes[id].player, nodes[id].boxes);
        if (id != 0 && here.all_boxes_finished())
            return {Verdict::solved, moves_to(nodes, id, start)};
        const SquareSet reach = walkable_squares(here);
        std::vector<Square> key = here.boxes();
        if (!board.is_numbered())
            std::sort(key.begin(), key.end());
        key.push_back(*std::find_if(board.floor().begin(), board.floor().end(),
                                    [&](Square square) { return reach[square]; }));
        if (!budget.spend(1 + board.floor().size() / 32))
            return {};
        if (!seen.insert(key).second)
            continue;
        for (std::size_t box = 0; box < here.boxes().size(); ++box) {
            const Square from = here.boxes()[box];
            for (const Direction direction : all_directions) {
                const Square to = board.next(from, direction);
                if (!reach[board.next(from, opposite(direction))] || !here.is_free(to) ||
                    distances[to] == no_way)
                    continue;
                if (nodes.size() * (200 + 8 * key.size()) > memory)
                    return {};
                open.emplace(estimate + distances[to] - distances[from], nodes.size());
                nodes.push_back({here.boxes(), from, id, direction});
                nodes.back().boxes[box] = to;
            }
        }
    }
    return {Verdict::unsolvable};
}

} // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "unsolvable", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

SolveResult solve(const Position& position, const SearchLimits& limits) {
    if (position.is_solved())
        return {Verdict::solved};
    Budget budget(limits);
    SolveResult result = search(position, limits.memory, budget);
    result.effort = budget.nodes();
    result.seconds = budget.seconds();
    return result;
}

} // namespace sokotty
