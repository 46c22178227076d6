// Images as DEC sixel.
#pragma once
#include "cells/pixel.h"

#include <string>

namespace sokotty::term {

/// xterm shows nothing of an image that is larger either way.
inline constexpr int longest_sixel_side = 1000;

/// Draws at the cursor, and leaves it somewhere near. Clear pixels leave the screen as it is.
[[nodiscard]] std::string sixel_of(const Image& image);

} // namespace sokotty::term
