#pragma once
#include "search/generator/pull_search.h"

namespace sokotty::generator {

struct Push {
    RoomSquare from = 0; ///< Where the player stands.
    Direction direction = Direction::left;
};

/// The pushes of the solution with the fewest moves, then the fewest pushes, among those that pass
/// only through arrangements which `search` has found. If it is complete, there is no shorter one
/// at all. `start` is a place in its list.
[[nodiscard]] std::vector<Push> shortest_solution(const PullSearch& search, std::uint32_t start,
                                                  RoomSquare player);

} // namespace sokotty::generator
