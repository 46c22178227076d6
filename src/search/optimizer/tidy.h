// The gains that need no search.
#pragma once
#include "core/position.h"
#include "search/limits.h"

namespace sokotty::optimizer {

/// Ends `solution` at its first win, cuts out what only leads back to an earlier position, and
/// makes the walks shortest while the budget lasts.
[[nodiscard]] Moves tidy(const Position& start, const Moves& solution, Budget& budget);

} // namespace sokotty::optimizer
