// Shortening the solution that the replay screen shows.
#pragma once
#include "screens/kit/screen.h"

namespace sokotty::inline screens::inline history {

class ReplayScreen;

[[nodiscard]] const ActionGroup& shorten_actions();

/// Throws Error if the reel is no solution.
void shorten_reel(ReplayScreen& screen);

/// Once the search has ended: keeps a gain as a solution made with help, and shows it.
void collect_shortened(ReplayScreen& screen);

/// While the search runs.
[[nodiscard]] std::optional<KeyLine> shortening_line(ReplayScreen& screen);

} // namespace sokotty::inline screens::inline history
