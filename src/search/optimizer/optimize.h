// Makes a solution shorter. docs/hints.md tells how.
#pragma once
#include "core/position.h"
#include "search/limits.h"

namespace sokotty::inline search {

struct OptimizeResult {
    Moves moves;             ///< Checked by replaying, and never worse than those given.
    bool is_optimal = false; ///< Proved, which happens on small levels.
    double seconds = 0;
};

/// Blocks until it meets a limit or proves that there is nothing better, and returns the best it
/// has. Requires that `solution` wins from `start`, on a board that is not reversed. A limit on
/// nodes holds for each thread. `on_best` is called before each `limits.on_progress`.
[[nodiscard]] OptimizeResult optimize(const Position& start, const Moves& solution, Prefer prefer,
                                      const SearchLimits& limits,
                                      const std::function<void(Score)>& on_best = {});

} // namespace sokotty::inline search
