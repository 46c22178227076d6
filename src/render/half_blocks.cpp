#include "render/half_blocks.h"

#include "cells/color_space.h"

namespace sokotty::inline render {
namespace {

Color color_of(Pixel pixel) {
    return pixel.alpha > Pixel::solid / 2 ? Color(pixel.color) : Color();
}

Cell shade_of(Color top, Color bottom) {
    constexpr std::u32string_view shades = U" ░▒▓█";
    const auto lightness = [](Color color) {
        return color.is_default() ? 0 : to_oklab(color.direct()).lightness;
    };
    const float level = ((lightness(top) + lightness(bottom)) / 2 - 0.25F) * 7;
    return {shades[static_cast<std::size_t>(std::clamp(level, 0.0F, 4.0F))]};
}

} // namespace

void draw_pixels(CellBuffer& buffer, Rect window, ScreenPoint origin, const Image& image,
                 ColorDepth depth) {
    const auto make_cell = depth == ColorDepth::none ? shade_of : two_pixels;
    const Rect area =
        window.intersection({origin.x, origin.y, image.width(), (image.height() + 1) / 2});
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) {
            const Point top{x - origin.x, 2 * (y - origin.y)};
            const Point bottom = top + Direction::down;
            buffer.put({x, y},
                       make_cell(color_of(image[top]),
                                 image.contains(bottom) ? color_of(image[bottom]) : Color()));
        }
}

} // namespace sokotty::inline render
