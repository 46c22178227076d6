#include "cells/picture.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sokotty::inline cells {
namespace {

/// FNV-1a, a pixel at a time, with a fold that carries the high bits back down.
std::uint64_t hash_of(const Image& image, ScreenSize cells) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    const auto add = [&hash](std::uint32_t word) {
        hash = (hash ^ word) * 0x100000001b3U;
        hash ^= hash >> 32U;
    };
    for (const int side : {image.width(), image.height(), cells.width, cells.height})
        add(static_cast<std::uint32_t>(side));
    for (const auto [color, alpha] : image)
        add(static_cast<std::uint32_t>(color.r | color.g << 8 | color.b << 16) |
            static_cast<std::uint32_t>(alpha) << 24U);
    return hash;
}

Color mean_color(const Image& image, Rect area) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (const auto [color, alpha] = image[{x, y}]; alpha > Pixel::solid / 2) {
                red += color.r;
                green += color.g;
                blue += color.b;
                ++count;
            }
    if (2 * count <= area.width * area.height)
        return {};
    const auto mean = [count](int sum) { return static_cast<std::uint8_t>(sum / count); };
    return Color(Rgb{mean(red), mean(green), mean(blue)});
}

} // namespace

Picture::Picture(Image image, ScreenSize cells)
    : image_(std::move(image)), cells_(cells), id_(hash_of(image_, cells)),
      is_opaque_(std::all_of(image_.begin(), image_.end(),
                             [](Pixel pixel) { return pixel.alpha == Pixel::solid; })),
      halves_({cells.width, 2 * cells.height}) {
    assert(image_.width() % cells.width == 0 && image_.height() % cells.height == 0);
    const int width = image_.width() / cells.width;
    const auto top_of = [&](int half) { return half * image_.height() / halves_.height(); };
    for_each_point(halves_.extent(), [&](Point half) {
        halves_[half] = mean_color(image_, {half.col * width, top_of(half.row), width,
                                            top_of(half.row + 1) - top_of(half.row)});
    });
}

} // namespace sokotty::inline cells
