// Plain tiles that stand in for a skin's own on a terminal with too few colours for them.
#pragma once
#include "skin/image.h"
#include "skin/tile.h"

namespace sokotty::inline skin {

/// In the basic colours. From 3 pixels up the shapes alone tell the roles apart. A `lit`
/// tile is white, as a frame of an animation.
[[nodiscard]] Image schematic_tile(Role role, int size, bool lit);

} // namespace sokotty::inline skin
