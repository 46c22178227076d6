#include "skin/image.h"

#include "cells/color_space.h"

#include <algorithm>
#include <cmath>

namespace sokotty::inline skin {
namespace {

std::uint8_t to_byte(float value) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(value, 0.0F, 255.0F)));
}

/// Linear light, premultiplied by alpha.
struct Light {
    float r = 0;
    float g = 0;
    float b = 0;
    float alpha = 0;

    void add(const Light& other, float weight) {
        r += other.r * weight;
        g += other.g * weight;
        b += other.b * weight;
        alpha += other.alpha * weight;
    }
    [[nodiscard]] Pixel pixel() const {
        const std::uint8_t level = to_byte(alpha * 255);
        if (level == 0)
            return {};
        return {to_rgb(LinearRgb{r / alpha, g / alpha, b / alpha}), level};
    }
};

/// How much of a new pixel one old pixel makes up, along one axis.
struct Share {
    int from = 0;
    int to = 0;
    float weight = 0;
};

std::vector<Share> shares_of(int old_length, int new_length) {
    std::vector<Share> shares;
    for (int to = 0; to < new_length; ++to) {
        const int begin = to * old_length;
        const int end = begin + old_length;
        for (int from = begin / new_length; from * new_length < end; ++from) {
            const int overlap =
                std::min(end, (from + 1) * new_length) - std::max(begin, from * new_length);
            shares.push_back(
                {from, to, static_cast<float>(overlap) / static_cast<float>(old_length)});
        }
    }
    return shares;
}

/// Catmull-Rom, over the four nearest pixels.
std::vector<Share> smooth_shares_of(int old_length, int new_length) {
    std::vector<Share> shares;
    for (int to = 0; to < new_length; ++to) {
        const float place = (static_cast<float>(to) + 0.5F) * static_cast<float>(old_length) /
                                static_cast<float>(new_length) -
                            0.5F;
        const int before = static_cast<int>(std::floor(place));
        for (int from = before - 1; from <= before + 2; ++from) {
            const float x = std::abs(place - static_cast<float>(from));
            shares.push_back(
                {std::clamp(from, 0, old_length - 1), to,
                 x < 1 ? (1.5F * x - 2.5F) * x * x + 1 : ((2.5F - 0.5F * x) * x - 4) * x + 2});
        }
    }
    return shares;
}

Image mixed(const Image& image, Extent extent, std::vector<Share> (*shares)(int, int)) {
    std::array<float, 256> linear{};
    for (std::size_t level = 0; level < linear.size(); ++level)
        linear[level] = to_linear(static_cast<std::uint8_t>(level));
    const std::vector<Share> across = shares(image.width(), extent.width);
    const std::vector<Share> down = shares(image.height(), extent.height);
    Image result(extent);
    std::vector<Light> columns(static_cast<std::size_t>(image.width()));
    auto line = down.begin();
    for (int row = 0; row < extent.height; ++row) {
        std::fill(columns.begin(), columns.end(), Light{});
        for (; line != down.end() && line->to == row; ++line) {
            const Pixel* pixel = &image[{0, line->from}];
            const float weight = line->weight / 255;
            for (Light& sum : columns) {
                const auto [color, alpha] = *pixel++;
                sum.add({linear[color.r], linear[color.g], linear[color.b], 1},
                        static_cast<float>(alpha) * weight);
            }
        }
        auto share = across.begin();
        for (int col = 0; col < extent.width; ++col) {
            Light sum;
            for (; share != across.end() && share->to == col; ++share)
                sum.add(columns[static_cast<std::size_t>(share->from)], share->weight);
            result[{col, row}] = sum.pixel();
        }
    }
    return result;
}

Image sampled(const Image& image, Extent extent) {
    Image result(extent);
    for_each_point(extent, [&](Point point) {
        result[point] = image[{(2 * point.col + 1) * image.width() / (2 * extent.width),
                               (2 * point.row + 1) * image.height() / (2 * extent.height)}];
    });
    return result;
}

} // namespace

Image cropped(const Image& image, Point corner, Extent extent) {
    Image part(extent);
    for (int row = 0; row < extent.height && extent.width > 0; ++row)
        std::copy_n(&image[{corner.col, corner.row + row}], extent.width, &part[{0, row}]);
    return part;
}

void paste(Image& image, Point corner, const Image& part) {
    for (int row = 0; row < part.height() && part.width() > 0; ++row)
        std::copy_n(&part[{0, row}], part.width(), &image[{corner.col, corner.row + row}]);
}

Rgb blended(Rgb from, Rgb to, float amount) {
    const auto mix = [amount](std::uint8_t a, std::uint8_t b) {
        return to_byte(static_cast<float>(a) + static_cast<float>(b - a) * amount);
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b)};
}

int channel_distance(Rgb a, Rgb b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

Image layered(const Image& below, Image above) {
    auto under = below.begin();
    for (Pixel& over : above) {
        if (over.alpha == 0)
            over = *under;
        else if (over.alpha != Pixel::solid)
            over = opaque(blended(under->color, over.color, static_cast<float>(over.alpha) / 255));
        ++under;
    }
    return above;
}

bool is_clear(const Image& image) {
    return std::all_of(image.begin(), image.end(), [](Pixel pixel) { return pixel.alpha == 0; });
}

bool is_flat(const Image& image) {
    return std::equal(image.begin() + 1, image.end(), image.begin());
}

bool has_transparency(const Image& image) {
    return std::any_of(image.begin(), image.end(),
                       [](Pixel pixel) { return pixel.alpha != Pixel::solid; });
}

Image resized(const Image& image, Extent extent, Resize method) {
    const bool only_repeats =
        extent.width % image.width() == 0 && extent.height % image.height() == 0;
    return method == Resize::nearest || only_repeats ? sampled(image, extent)
                                                     : mixed(image, extent, shares_of);
}

Image enlarged_smoothly(const Image& image, Extent extent) {
    return mixed(image, extent, smooth_shares_of);
}

Extent fitted(Extent extent, Extent room) {
    const int width = std::min(room.width, room.height * extent.width / extent.height);
    const int height = std::min(room.height, room.width * extent.height / extent.width);
    return {std::max(1, width), std::max(1, height)};
}

Image dithered(Image image) {
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    constexpr float spread = 40; // One step of the 256-colour cube.
    for_each_point(image.extent(), [&](Point point) {
        const int place = point.row % 4 * 4 + point.col % 4;
        const auto rank = static_cast<float>(bayer[static_cast<std::size_t>(place)]);
        const float shift = spread * ((rank + 0.5F) / 16 - 0.5F);
        Rgb& color = image[point].color;
        for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
            *channel = to_byte(static_cast<float>(*channel) + shift);
    });
    return image;
}

} // namespace sokotty::inline skin
