// An image in few colours, without dithering, which would break up the runs that sixel packs.
#pragma once
#include "cells/pixel.h"

#include <cstddef>
#include <vector>

namespace sokotty::term {

struct IndexedImage {
    static constexpr int clear = -1;

    std::vector<Rgb> palette;
    Grid<int> entries; ///< Into the palette; `clear` for a pixel that is less than half opaque.
};

/// Uses fewer than `most_colors` where more could not be seen.
[[nodiscard]] IndexedImage quantized(const Image& image, std::size_t most_colors);

} // namespace sokotty::term
