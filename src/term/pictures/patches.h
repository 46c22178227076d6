// The parts of a frame's pictures that are not cut off or covered, as rectangles.
#pragma once
#include "cells/cell_buffer.h"

#include <functional>
#include <vector>

namespace sokotty::term {

struct Patch {
    const PlacedPicture* placed; ///< Into the frame.
    Rect cells;                  ///< On the screen.

    [[nodiscard]] const Picture& picture() const { return *placed->picture; }
    [[nodiscard]] bool is_whole() const { return cells == placed->cells(); }
    /// The part of the picture's image that shows here.
    [[nodiscard]] Rect pixels() const;
    [[nodiscard]] Image image() const;
};

/// In reading order. With `wanted`, only the cells for which it holds.
[[nodiscard]] std::vector<Patch> patches_of(const CellBuffer& frame,
                                            const std::function<bool(ScreenPoint)>& wanted = {});

/// One colour for all the cells of a picture, until the picture itself arrives.
[[nodiscard]] Color stand_in_color(const Picture& picture);

} // namespace sokotty::term
