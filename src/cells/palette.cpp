#include "cells/palette.h"

#include "cells/color_space.h"

#include <array>
#include <cmath>
#include <limits>

namespace sokotty::inline cells {
namespace {

const std::array<Oklab, 256>& palette_looks() {
    static const auto looks = [] {
        std::array<Oklab, 256> result;
        for (std::size_t entry = 0; entry < result.size(); ++entry)
            result[entry] = to_oklab(palette_rgb(static_cast<std::uint8_t>(entry)));
        return result;
    }();
    return looks;
}

std::uint8_t nearest(Oklab wanted, std::size_t first, std::size_t end) {
    const auto& looks = palette_looks();
    std::size_t best = first;
    float least = std::numeric_limits<float>::max();
    for (std::size_t entry = first; entry < end; ++entry) {
        const float gap = distance(wanted, looks[entry]);
        if (gap < least) {
            least = gap;
            best = entry;
        }
    }
    return static_cast<std::uint8_t>(best);
}

/// The basic colours are all vivid or grey, so by plain distance every muted colour would be grey.
Oklab exaggerated(Rgb color) {
    constexpr float greyish = 0.05F;
    constexpr float vivid = 0.2F;
    const Oklab look = to_oklab(color);
    const float chroma = std::hypot(look.a, look.b);
    const float gain = chroma < greyish ? 0 : std::fmax(1.0F, vivid / chroma);
    return {look.lightness, look.a * gain, look.b * gain};
}

/// OKLab's lightness rises so fast from black that a dark background would turn mid-grey.
bool is_nearly_black(Rgb color) {
    return to_oklab(color).lightness < 0.36F && color.r < 80 && color.g < 80 && color.b < 96;
}

} // namespace

std::optional<ColorDepth> parse_depth(std::string_view name) {
    constexpr std::array names{"none", "16", "256", "truecolor"};
    for (std::size_t depth = 0; depth < names.size(); ++depth)
        if (name == names.at(depth))
            return static_cast<ColorDepth>(depth);
    return std::nullopt;
}

Rgb palette_rgb(std::uint8_t entry) {
    constexpr std::array<std::uint32_t, 16> basic{
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    constexpr std::array<std::uint8_t, 6> cube{0, 95, 135, 175, 215, 255};
    if (entry < 16)
        return rgb(basic.at(entry));
    if (entry >= 232) {
        const auto grey = static_cast<std::uint8_t>(8 + 10 * (entry - 232));
        return {grey, grey, grey};
    }
    const std::size_t place = entry - 16U;
    return {cube.at(place / 36), cube.at(place / 6 % 6), cube.at(place % 6)};
}

Rgb rgb_of(Color color) {
    return color.is_direct() ? color.direct()
                             : palette_rgb(static_cast<std::uint8_t>(color.code()));
}

std::uint8_t nearest_of_256(Rgb color) {
    return nearest(to_oklab(color), 16, 256);
}

std::uint8_t nearest_of_16(Rgb color) {
    return is_nearly_black(color) ? 0 : nearest(exaggerated(color), 0, 16);
}

std::uint8_t nearest_of_8(Rgb color) {
    return is_nearly_black(color) ? 0 : nearest(exaggerated(color), 0, 8);
}

} // namespace sokotty::inline cells
