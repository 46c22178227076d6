// Letters and digits as strokes of a pen, so that they can be written into a tile at any size.
#pragma once
#include "render/stencil.h"

#include <utility>
#include <vector>

namespace sokotty::inline render {

/// Straight pieces about the middle of a capital, whose height is 1. None for other characters.
[[nodiscard]] std::vector<std::pair<Offset, Offset>> strokes_of(char character);

} // namespace sokotty::inline render
