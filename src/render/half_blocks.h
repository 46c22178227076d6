#pragma once
#include "render/raster.h"

namespace sokotty::inline render {

inline void draw_pixels(CellBuffer& buffer, Rect window, ScreenPoint origin, const Image& image,
                        ColorDepth depth) {
    Raster::half_blocks(depth).draw(buffer, window, origin, image);
}

} // namespace sokotty::inline render
