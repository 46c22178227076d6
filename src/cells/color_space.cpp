#include "cells/color_space.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sokotty::inline cells {
namespace {

constexpr std::size_t guess_steps = 4096; // Finer than the closest two sRGB values.

float decoded(float channel) {
    const float share = channel / 255;
    return share <= 0.04045F ? share / 12.92F : std::pow((share + 0.055F) / 1.055F, 2.4F);
}

struct Gamma {
    std::array<float, 256> linear{};
    std::array<float, 256> upper_bound{}; ///< Above it, the next channel value is nearer.
    std::array<std::uint8_t, guess_steps + 1> guess{}; ///< Right, or one too low.

    Gamma() {
        for (std::size_t channel = 0; channel < linear.size(); ++channel) {
            linear[channel] = decoded(static_cast<float>(channel));
            upper_bound[channel] = decoded(static_cast<float>(channel) + 0.5F);
        }
        std::uint8_t channel = 0;
        for (std::size_t step = 0; step < guess.size(); ++step) {
            if (static_cast<float>(step) / guess_steps > upper_bound[channel])
                ++channel;
            guess[step] = channel;
        }
    }
};

const Gamma& gamma_table() {
    static const Gamma table;
    return table;
}

float cubed(float value) {
    return value * value * value;
}

} // namespace

float to_linear(std::uint8_t channel) {
    return gamma_table().linear[channel];
}

std::uint8_t to_srgb(float linear) {
    const Gamma& table = gamma_table();
    linear = linear > 0 ? std::min(linear, 1.0F) : 0;
    const std::uint8_t guess = table.guess[static_cast<std::size_t>(linear * guess_steps)];
    return linear > table.upper_bound[guess] ? static_cast<std::uint8_t>(guess + 1) : guess;
}

LinearRgb to_linear(Rgb color) {
    return {to_linear(color.r), to_linear(color.g), to_linear(color.b)};
}

// The matrices are those of Björn Ottosson's definition of OKLab.
LinearRgb to_linear(Oklab color) {
    const float l = cubed(color.lightness + 0.3963377774F * color.a + 0.2158037573F * color.b);
    const float m = cubed(color.lightness - 0.1055613458F * color.a - 0.0638541728F * color.b);
    const float s = cubed(color.lightness - 0.0894841775F * color.a - 1.2914855480F * color.b);
    return {4.0767416621F * l - 3.3077115913F * m + 0.2309699292F * s,
            -1.2684380046F * l + 2.6097574011F * m - 0.3413193965F * s,
            -0.0041960863F * l - 0.7034186147F * m + 1.7076147010F * s};
}

Oklab to_oklab(LinearRgb color) {
    const auto [r, g, b] = color;
    const float l = std::cbrt(0.4122214708F * r + 0.5363325363F * g + 0.0514459929F * b);
    const float m = std::cbrt(0.2119034982F * r + 0.6806995451F * g + 0.1073969566F * b);
    const float s = std::cbrt(0.0883024619F * r + 0.2817188376F * g + 0.6299787005F * b);
    return {0.2104542553F * l + 0.7936177850F * m - 0.0040720468F * s,
            1.9779984951F * l - 2.4285922050F * m + 0.4505937099F * s,
            0.0259040371F * l + 0.7827717662F * m - 0.8086757660F * s};
}

Oklab to_oklab(Rgb color) {
    return to_oklab(to_linear(color));
}

Rgb to_rgb(LinearRgb color) {
    return {to_srgb(color.r), to_srgb(color.g), to_srgb(color.b)};
}

Rgb to_rgb(Oklab color) {
    return to_rgb(to_linear(color));
}

float distance(Oklab a, Oklab b) {
    const Oklab gap{a.lightness - b.lightness, a.a - b.a, a.b - b.b};
    return std::sqrt(gap.lightness * gap.lightness + gap.a * gap.a + gap.b * gap.b);
}

} // namespace sokotty::inline cells
