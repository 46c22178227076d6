// The edits that make a small tile clearer. Each can be repeated on any tile of the same size.
#pragma once
#include "skin/legibility.h"

#include <functional>

namespace sokotty::retouch {

using Edit = std::function<Image(Image)>;

/// Gives back some of the edges that averaging blurs.
[[nodiscard]] Edit sharpen();

/// Gives one colour to pixels whose difference cannot be seen. Each change of colour costs bytes.
[[nodiscard]] Edit calm();

/// Moves each pixel away from that of `base`.
[[nodiscard]] Edit lift(Appearance base, float gain);

/// Makes each pixel lighter by its `share` of `lightness`, or darker if that is negative.
[[nodiscard]] Edit shift(Grid<float> share, float lightness);

/// The same, and replaces the hue by that of `hue`.
[[nodiscard]] Edit dye(Grid<float> share, float lightness, Rgb hue);

[[nodiscard]] Edit mark_centre(Rgb color);
[[nodiscard]] Edit mark_corners(Rgb color);

/// How much of each pixel belongs to the figure rather than to its ground, from 0 to 1.
[[nodiscard]] Grid<float> silhouette(const Appearance& figure, const Appearance& ground);

/// The mean of the pixels in the middle.
[[nodiscard]] Oklab centre_color(const Appearance& tile);

} // namespace sokotty::retouch
