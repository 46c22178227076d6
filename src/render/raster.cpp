#include "render/raster.h"

#include "cells/color_space.h"
#include "skin/image.h"

#include <algorithm>
#include <memory>
#include <utility>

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

Extent Raster::pixels_in(ScreenSize cells) const {
    return {cells.width * cell_.width, cells.height * cell_.height};
}

ScreenSize Raster::cells_for(Extent pixels) const {
    return {(pixels.width + cell_.width - 1) / cell_.width,
            (pixels.height + cell_.height - 1) / cell_.height};
}

void Raster::draw(CellBuffer& buffer, Rect window, ScreenPoint origin, const Image& image) const {
    const ScreenSize size = cells_for(image.extent());
    const Rect area = window.intersection({origin.x, origin.y, size.width, size.height});
    if (has_pictures())
        draw_pictures(buffer, area, origin, image);
    else
        draw_half_blocks(buffer, area, origin, image);
}

void Raster::draw_centred(CellBuffer& buffer, Rect window, const Image& image) const {
    const ScreenSize size = cells_for(image.extent());
    draw(buffer, window,
         {window.x + (window.width - size.width) / 2, window.y + (window.height - size.height) / 2},
         image);
}

/// In pieces, so that a small change sends little.
void Raster::draw_pictures(CellBuffer& buffer, Rect area, ScreenPoint origin,
                           const Image& image) const {
    constexpr ScreenSize largest{24, 6};
    const ScreenSize size = cells_for(image.extent());
    for (int y = 0; y < size.height; y += largest.height)
        for (int x = 0; x < size.width; x += largest.width) {
            const ScreenSize cells{std::min(largest.width, size.width - x),
                                   std::min(largest.height, size.height - y)};
            const ScreenPoint place{origin.x + x, origin.y + y};
            if (area.intersection({place.x, place.y, cells.width, cells.height}).empty())
                continue;
            const Point corner{x * cell_.width, y * cell_.height};
            Image piece(pixels_in(cells));
            paste(piece, {},
                  cropped(image, corner,
                          {std::min(piece.width(), image.width() - corner.col),
                           std::min(piece.height(), image.height() - corner.row)}));
            if (!is_clear(piece))
                buffer.place({std::make_shared<const Picture>(std::move(piece), cells), place},
                             area);
        }
}

void Raster::draw_half_blocks(CellBuffer& buffer, Rect area, ScreenPoint origin,
                              const Image& image) const {
    const auto make_cell = depth_ == ColorDepth::none ? shade_of : two_pixels;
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
