// Shapes with smooth edges, for drawing over a tile of any size.
#pragma once
#include "cells/pixel.h"

#include <string_view>

namespace sokotty::inline render {

/// From the middle of a tile, whose side is 1; y runs down.
struct Offset {
    float x = 0;
    float y = 0;

    friend constexpr Offset operator+(Offset a, Offset b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Offset operator-(Offset a, Offset b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Offset operator*(float factor, Offset a) {
        return {factor * a.x, factor * a.y};
    }
};

/// The union of the shapes added to it. Lengths are shares of the tile's side.
class Stencil {
public:
    explicit Stencil(Extent tile);

    /// With round ends, and never thinner than a pixel.
    Stencil& line(Offset from, Offset to, float width);
    Stencil& disc(Offset centre, float radius) { return line(centre, centre, 2 * radius); }
    /// `reach` is half the width and half the height.
    Stencil& box(Offset centre, Offset reach, float rounding);
    /// The outline of a centred square.
    Stencil& frame(float reach, float rounding, float width);
    Stencil& triangle(Offset a, Offset b, Offset c);
    /// Letters and digits, centred. `height` is that of a capital.
    Stencil& text(std::string_view characters, Offset centre, float height);

    /// Requires an image of the stencil's extent.
    void paint(Image& tile, Rgb color, float opacity = 1) const;
    /// The same within a thin rim of `rim`, which sets it off from any ground.
    void paint_rimmed(Image& tile, Rgb color, Rgb rim) const;

    /// Of text() at a height of 1.
    [[nodiscard]] static float width_of(std::string_view characters);

private:
    /// `distance` is asked about the places from `low` to `high`, and a little beyond.
    template <class Distance>
    Stencil& add(Offset low, Offset high, Distance distance);
    void paint_grown(Image& tile, Rgb color, float opacity, float growth) const;

    float pixel_;
    Grid<float> distances_; ///< To the nearest edge; negative inside.
};

} // namespace sokotty::inline render
