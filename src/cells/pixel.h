// Images in memory: sRGB with straight alpha. A Point in one is a pixel.
#pragma once
#include "cells/color.h"
#include "core/geometry.h"

namespace sokotty::inline cells {

struct Pixel {
    static constexpr std::uint8_t solid = 255;

    Rgb color;
    std::uint8_t alpha = 0;

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

[[nodiscard]] constexpr Pixel opaque(Rgb color) {
    return {color, Pixel::solid};
}

using Image = Grid<Pixel>;

} // namespace sokotty::inline cells
