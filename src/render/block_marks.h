// What is drawn over a skin's tiles: marks, the cursor, labels and number tags.
//
// A tile of a few pixels has no room for a shape, so there a frame goes round it, on the rim of
// its neighbours, and a sign is a character.
#pragma once
#include "cells/cell_buffer.h"
#include "render/scene.h"
#include "skin/image.h"

namespace sokotty::inline render {

struct MarkStyle {
    int size = 0; ///< Of a tile.
    ColorDepth depth = ColorDepth::truecolor;
    bool light_floor = false;
    bool has_neighbours = true; ///< Without any, as in a legend, a frame stays within its tile.
};

/// Whether an arrow is made of characters, for want of pixels or of colours.
[[nodiscard]] bool has_written_arrows(const MarkStyle& style);

/// In black or white, whichever can be read.
[[nodiscard]] Cell written_on(Rgb ground, char32_t glyph);

/// With the parts of the spot's mark and arrow that lie within the tile.
[[nodiscard]] Image marked(Image tile, const Spot& spot, const MarkStyle& style);

/// The frames of the spot's mark and cursor, for a tile whose top left pixel is at `corner`.
void draw_frames(Image& canvas, Point corner, const Spot& spot, const MarkStyle& style);

/// The characters to be put side by side in the middle of the spot, if any: two at most. `under`
/// is the colour of the tile there, and `goal` that of a goal.
[[nodiscard]] std::vector<Cell> lettering(const Spot& spot, Rgb under, Rgb goal,
                                          const MarkStyle& style);

} // namespace sokotty::inline render
