#pragma once
#include "core/orientation.h"
#include "render/layout.h"
#include "screens/kit/canvas.h"

namespace sokotty::inline screens::inline play {

/// Numbers the columns and rows as the file and the command line do, however the view is turned.
/// Requires ruler_size of room beside the layout's window.
void draw_ruler(Canvas& canvas, const Layout& layout, Orientation orientation);

} // namespace sokotty::inline screens::inline play
