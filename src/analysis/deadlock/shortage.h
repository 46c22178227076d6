// Matches boxes to goals through the zones. Unlike Matching it never looks at every pair of a box
// and a goal, of which a large level has millions.
#pragma once
#include "analysis/deadlock/loose_position.h"
#include "analysis/deadlock/zones.h"

namespace sokotty::deadlock {

/// Boxes that between them can reach one goal too few. Empty if there are none, or if the work ran
/// out. Boxes on the zones' fixed squares take no part.
[[nodiscard]] std::vector<Square> find_shortage(const Zones& zones, const LoosePosition& loose,
                                                const Approach& approach, WorkLeft& work);

} // namespace sokotty::deadlock
