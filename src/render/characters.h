// The views `ascii` and `text`.
#pragma once
#include "cells/cell_buffer.h"
#include "render/inks.h"
#include "render/layout.h"
#include "render/scene.h"

namespace sokotty::inline render {

/// Requires a layout in one of the two views. Everything stays apart without colour.
void draw_characters(CellBuffer& buffer, const Scene& scene, const Layout& layout,
                     const Inks& inks = {});

} // namespace sokotty::inline render
