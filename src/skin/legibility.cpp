#include "skin/legibility.h"

#include "cells/palette.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace sokotty::inline skin {
namespace {

Rgb shown_color(Rgb color, ColorDepth depth) {
    return palette_rgb(depth == ColorDepth::ansi16 ? nearest_of_8(color) : nearest_of_256(color));
}

} // namespace

Appearance appearance_of(const Image& image) {
    Appearance appearance(image.extent());
    std::transform(image.begin(), image.end(), appearance.begin(),
                   [](Pixel pixel) { return to_oklab(pixel.color); });
    return appearance;
}

Appearance in_grey(Appearance appearance) {
    for (Oklab& color : appearance) {
        const auto [r, g, b] = to_linear(color);
        color = {std::cbrt(0.2126F * r + 0.7152F * g + 0.0722F * b)};
    }
    return appearance;
}

Oklab mean_of(const Appearance& appearance) {
    const auto count = static_cast<float>(appearance.extent().area());
    Oklab mean;
    for (const Oklab pixel : appearance)
        mean = {mean.lightness + pixel.lightness / count, mean.a + pixel.a / count,
                mean.b + pixel.b / count};
    return mean;
}

float difference(const Appearance& a, const Appearance& b) {
    float sum = 0;
    for_each_point(a.extent(), [&](Point point) {
        const float gap = distance(a[point], b[point]);
        sum += gap * gap;
    });
    return 100 * std::sqrt(sum / static_cast<float>(a.extent().area()));
}

Image reduced(Image image, ColorDepth depth) {
    if (depth == ColorDepth::truecolor || depth == ColorDepth::none)
        return image;
    std::unordered_map<std::int32_t, Rgb> known;
    for (Pixel& pixel : image) {
        const auto [entry, is_new] = known.try_emplace(Color(pixel.color).code());
        if (is_new)
            entry->second = shown_color(pixel.color, depth);
        pixel.color = entry->second;
    }
    return image;
}

Likeness closest_pair(const ForTellingRoles<Appearance>& tiles) {
    Likeness closest{.difference = std::numeric_limits<float>::max()};
    for (const Role first : telling_roles)
        for (const Role second : telling_roles) {
            if (first >= second)
                continue;
            const float gap = difference(tiles[first], tiles[second]);
            if (gap < closest.difference)
                closest = {first, second, gap};
        }
    return closest;
}

} // namespace sokotty::inline skin
