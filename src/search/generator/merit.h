// What makes one level better than another.
#pragma once
#include "search/generator/recipe.h"

namespace sokotty::generator {

inline constexpr int merit_of_complexity = 8;

struct Start {
    std::uint32_t arrangement = 0; ///< Its place in the search's list.
    int merit = 0;                 ///< Of the whole level.
    int faults = 0;                ///< The boxes that stand against the recipe.
};

/// The best start among those that `search` has found in `room`. Complexity counts for it; boxes
/// that start on goals, floor and ragged walls count against it.
[[nodiscard]] Start best_start(const Recipe& recipe, const Room& room, const PullSearch& search);

} // namespace sokotty::generator
