// Turns the two half-lines that have met into the player's moves.
#pragma once
#include "search/solver/workspace.h"

namespace sokotty::solver {

[[nodiscard]] Moves solution_in(Workspace& space, Meeting meeting);

} // namespace sokotty::solver
