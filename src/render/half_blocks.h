// Pixels as cells: each cell shows two, one above the other.
#pragma once
#include "cells/cell_buffer.h"
#include "skin/image.h"

namespace sokotty::inline render {

/// Clear pixels show the terminal's background. Nothing is drawn outside `window`. With no
/// colours, each cell is a shade instead.
void draw_pixels(CellBuffer& buffer, Rect window, ScreenPoint origin, const Image& image,
                 ColorDepth depth);

} // namespace sokotty::inline render
