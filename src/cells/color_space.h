// Colour arithmetic: linear light for mixing, and OKLab for judging what looks alike.
#pragma once
#include "cells/color.h"

namespace sokotty::inline cells {

/// Each from 0 to 1.
struct LinearRgb {
    float r = 0;
    float g = 0;
    float b = 0;
};

/// Lightness runs from 0 to 1; `a` and `b` stay within about ±0.3.
struct Oklab {
    float lightness = 0;
    float a = 0;
    float b = 0;
};

/// One channel. Both work from a table, so they suit loops over pixels. to_srgb clamps.
[[nodiscard]] float to_linear(std::uint8_t channel);
[[nodiscard]] std::uint8_t to_srgb(float linear);

[[nodiscard]] LinearRgb to_linear(Rgb color);
[[nodiscard]] LinearRgb to_linear(Oklab color);
[[nodiscard]] Oklab to_oklab(LinearRgb color);
[[nodiscard]] Oklab to_oklab(Rgb color);

/// What lies outside sRGB is clamped.
[[nodiscard]] Rgb to_rgb(LinearRgb color);
[[nodiscard]] Rgb to_rgb(Oklab color);

/// About 0.02 can just be seen, and black to white is 1.
[[nodiscard]] float distance(Oklab a, Oklab b);

} // namespace sokotty::inline cells
