// Cutting, mixing and scaling images.
#pragma once
#include "cells/pixel.h"

namespace sokotty::inline skin {

/// Requires a part that lies within the image.
[[nodiscard]] Image cropped(const Image& image, Point corner, Extent extent);
/// Replaces pixels, alpha included. Requires that `part` fits.
void paste(Image& image, Point corner, const Image& part);

/// As paint programs do it, on the sRGB values. `amount` runs from 0 (`from`) to 1 (`to`).
[[nodiscard]] Rgb blended(Rgb from, Rgb to, float amount);
/// The sum of the differences in red, green and blue.
[[nodiscard]] int channel_distance(Rgb a, Rgb b);
/// Requires equal extents, and a `below` that is opaque.
[[nodiscard]] Image layered(const Image& below, Image above);

[[nodiscard]] bool is_clear(const Image& image);
[[nodiscard]] bool is_flat(const Image& image);
[[nodiscard]] bool has_transparency(const Image& image);

enum class Resize : std::uint8_t {
    average, ///< Of the area that each new pixel covers, in linear light.
    nearest, ///< The pixel at its centre.
};

[[nodiscard]] Image resized(const Image& image, Extent extent, Resize method = Resize::average);

/// Along curves through the pixels, for art whose pixels are not meant to be seen.
[[nodiscard]] Image enlarged_smoothly(const Image& image, Extent extent);

/// The largest extent of the same shape within `room`, and at least one pixel each way.
[[nodiscard]] Extent fitted(Extent extent, Extent room);

/// Adds a 4x4 ordered pattern, which hides the bands that a short palette would leave.
[[nodiscard]] Image dithered(Image image);

} // namespace sokotty::inline skin
