#include "search/generator/shortest.h"

#include <algorithm>
#include <queue>

namespace sokotty::generator {
namespace {

/// A way to the moment after a push.
struct Way {
    int moves = 0;
    int pushes = 0;
    std::uint32_t before = 0; ///< The way that this one extends.
    std::uint32_t arrangement = 0;
    Spot player = 0;
    Direction direction = Direction::left;

    // No two ways tie, or the solution would depend on the library's heap.
    friend auto operator<=>(const Way&, const Way&) = default;
};

using Queue = std::priority_queue<Way, std::vector<Way>, std::greater<>>;

void extend(const PullSearch& search, const std::vector<Way>& ways,
            const std::vector<Spots>& settled, Queue& queue) {
    const Way& way = ways.back();
    const PullSearch::Found& here = search.found()[way.arrangement];
    Spots unseen = here.area;
    int moves = way.moves + 1;
    for (Spots front = Spots::of(way.player); !front.empty(); ++moves) {
        for (const Direction direction : all_directions) {
            for (const Spot box : front.moved(direction) & here.boxes.spots) {
                const Spots beyond = Spots::of(box).moved(direction) - here.boxes.spots;
                if (beyond.empty())
                    continue;
                const auto there = search.find(here.boxes.shifted(box, beyond.first()), box);
                if (there && !settled[*there].has(box))
                    queue.push({moves, way.pushes + 1, static_cast<std::uint32_t>(ways.size() - 1),
                                *there, box, direction});
            }
        }
        unseen -= front;
        front = front.neighbours() & unseen;
    }
}

} // namespace

std::vector<Push> shortest_solution(const PullSearch& search, std::uint32_t start, Spot player) {
    std::vector<Way> ways;
    std::vector<Spots> settled(search.found().size());
    Queue queue;
    queue.push({.arrangement = start, .player = player});
    while (ways.empty() || search.found()[ways.back().arrangement].toil > 0) {
        const Way way = queue.top();
        queue.pop();
        if (settled[way.arrangement].has(way.player))
            continue;
        settled[way.arrangement] |= Spots::of(way.player);
        ways.push_back(way);
        extend(search, ways, settled, queue);
    }
    std::vector<Push> pushes;
    for (std::size_t at = ways.size() - 1; at != 0; at = ways[at].before)
        pushes.push_back({next(ways[at].player, opposite(ways[at].direction)), ways[at].direction});
    std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

} // namespace sokotty::generator
