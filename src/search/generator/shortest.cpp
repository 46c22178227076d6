#include "search/generator/shortest.h"

#include <algorithm>
#include <queue>

namespace sokotty::generator {
namespace {

/// A route to the moment after a push.
struct Route {
    int moves = 0;
    int pushes = 0;
    std::uint32_t before = 0; ///< The route that this one extends.
    std::uint32_t arrangement = 0;
    RoomSquare player = 0;
    Direction direction = Direction::left;

    // No two routes tie, or the solution would depend on the library's heap.
    friend auto operator<=>(const Route&, const Route&) = default;
};

using Queue = std::priority_queue<Route, std::vector<Route>, std::greater<>>;

void extend(const PullSearch& search, const std::vector<Route>& routes,
            const std::vector<RoomSquares>& settled, Queue& queue) {
    const Route& route = routes.back();
    const PullSearch::Found& here = search.found()[route.arrangement];
    RoomSquares unseen = here.area;
    int moves = route.moves + 1;
    for (RoomSquares front = RoomSquares::of(route.player); !front.empty(); ++moves) {
        for (const Direction direction : all_directions) {
            for (const RoomSquare box : front.moved(direction) & here.boxes.squares) {
                const RoomSquares beyond =
                    RoomSquares::of(box).moved(direction) - here.boxes.squares;
                if (beyond.empty())
                    continue;
                const auto there = search.find(here.boxes.shifted(box, beyond.first()), box);
                if (there && !settled[*there].has(box))
                    queue.push({moves, route.pushes + 1,
                                static_cast<std::uint32_t>(routes.size() - 1), *there, box,
                                direction});
            }
        }
        unseen -= front;
        front = front.neighbours() & unseen;
    }
}

} // namespace

std::vector<Push> shortest_solution(const PullSearch& search, std::uint32_t start,
                                    RoomSquare player) {
    std::vector<Route> routes;
    std::vector<RoomSquares> settled(search.found().size());
    Queue queue;
    queue.push({.arrangement = start, .player = player});
    while (routes.empty() || search.found()[routes.back().arrangement].complexity > 0) {
        const Route route = queue.top();
        queue.pop();
        if (settled[route.arrangement].has(route.player))
            continue;
        settled[route.arrangement] |= RoomSquares::of(route.player);
        routes.push_back(route);
        extend(search, routes, settled, queue);
    }
    std::vector<Push> pushes;
    for (std::size_t at = routes.size() - 1; at != 0; at = routes[at].before)
        pushes.push_back(
            {next(routes[at].player, opposite(routes[at].direction)), routes[at].direction});
    std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

} // namespace sokotty::generator
