// What the pixels view draws over a square: its mark, the arrow, numbers, a label and the cursor.
#pragma once
#include "cells/pixel.h"
#include "render/scene.h"

namespace sokotty::inline render {

void draw_marks(Image& tile, const Spot& spot, bool light_floor);

} // namespace sokotty::inline render
