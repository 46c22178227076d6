// Makes a level by simulated annealing: change the room a little, search it for its hardest start,
// and keep the change unless the level got much worse. docs/campaign.md tells more.
#pragma once
#include "core/moves.h"
#include "search/generator/recipe.h"

#include <stop_token>

namespace sokotty::generator {

struct BredLevel {
    Rows rows;
    Numbering numbering;
    Moves solution;
    bool is_shortest = false; ///< Proved: no solution has fewer moves.
    int complexity = 0;
    std::size_t rooms = 0; ///< How many were searched.
};

/// Nothing if stopped, or if no room had a start that follows the recipe.
[[nodiscard]] std::optional<BredLevel> breed(const Recipe& recipe, Rng& rng,
                                             const std::stop_token& stop = {});

} // namespace sokotty::generator
