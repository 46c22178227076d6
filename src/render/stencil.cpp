#include "render/stencil.h"

#include "render/letters.h"
#include "skin/image.h"

#include <algorithm>
#include <cmath>

namespace sokotty::inline render {
namespace {

constexpr float rim_width = 0.03F;
constexpr float letter_pitch = 0.95F;

float dot(Offset a, Offset b) {
    return a.x * b.x + a.y * b.y;
}

float length(Offset offset) {
    return std::sqrt(dot(offset, offset));
}

float distance_to_line(Offset at, Offset from, Offset to) {
    const Offset way = to - from;
    const float along = dot(at - from, way) / std::max(dot(way, way), 1e-9F);
    return length(at - from - std::clamp(along, 0.0F, 1.0F) * way);
}

float distance_to_box(Offset at, Offset reach, float rounding) {
    const float x = std::abs(at.x) - reach.x + rounding;
    const float y = std::abs(at.y) - reach.y + rounding;
    return length({std::max(x, 0.0F), std::max(y, 0.0F)}) + std::min(std::max(x, y), 0.0F) -
           rounding;
}

Pixel covered(Pixel below, Rgb color, float amount) {
    const float alpha = amount + (1 - amount) * static_cast<float>(below.alpha) / Pixel::solid;
    return {blended(below.color, color, amount / alpha),
            static_cast<std::uint8_t>(std::lround(alpha * Pixel::solid))};
}

} // namespace

Stencil::Stencil(Extent tile) : pixel_(1 / static_cast<float>(tile.height)), distances_(tile, 1) {}

template <class Distance>
Stencil& Stencil::add(Offset low, Offset high, Distance distance) {
    const float margin = rim_width + 2 * pixel_;
    const auto pixel_at = [](float place, int side) {
        return std::clamp(static_cast<int>((place + 0.5F) * static_cast<float>(side)), 0, side - 1);
    };
    const auto middle_of = [](int pixel, int side) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(side) - 0.5F;
    };
    const auto [width, height] = distances_.extent();
    const int last_row = pixel_at(high.y + margin, height);
    const int last_col = pixel_at(high.x + margin, width);
    for (int row = pixel_at(low.y - margin, height); row <= last_row; ++row)
        for (int col = pixel_at(low.x - margin, width); col <= last_col; ++col) {
            float& nearest = distances_[{col, row}];
            nearest = std::min(nearest, distance({middle_of(col, width), middle_of(row, height)}));
        }
    return *this;
}

Stencil& Stencil::line(Offset from, Offset to, float width) {
    const float radius = std::max(width, pixel_) / 2;
    return add({std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
               {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius},
               [&](Offset at) { return distance_to_line(at, from, to) - radius; });
}

Stencil& Stencil::box(Offset centre, Offset reach, float rounding) {
    return add(centre - reach, centre + reach,
               [&](Offset at) { return distance_to_box(at - centre, reach, rounding); });
}

Stencil& Stencil::frame(float reach, float rounding, float width) {
    const float radius = std::max(width, pixel_) / 2;
    return add({-1, -1}, {1, 1}, [&](Offset at) {
        return std::abs(distance_to_box(at, {reach, reach}, rounding)) - radius;
    });
}

Stencil& Stencil::triangle(Offset a, Offset b, Offset c) {
    return add({-1, -1}, {1, 1}, [&](Offset at) {
        const auto is_left_of = [at](Offset from, Offset to) {
            return (to.x - from.x) * (at.y - from.y) < (to.y - from.y) * (at.x - from.x);
        };
        const float edge = std::min(
            {distance_to_line(at, a, b), distance_to_line(at, b, c), distance_to_line(at, c, a)});
        const bool inside =
            is_left_of(a, b) == is_left_of(b, c) && is_left_of(b, c) == is_left_of(c, a);
        return inside ? -edge : edge;
    });
}

float Stencil::width_of(std::string_view characters) {
    return letter_pitch * static_cast<float>(characters.size());
}

Stencil& Stencil::text(std::string_view characters, Offset centre, float height) {
    centre.x -= height * (width_of(characters) - letter_pitch) / 2;
    for (const char character : characters) {
        for (const auto& [from, to] : strokes_of(character))
            line(centre + height * from, centre + height * to, 0.18F * height);
        centre.x += height * letter_pitch;
    }
    return *this;
}

void Stencil::paint_grown(Image& tile, Rgb color, float opacity, float growth) const {
    auto distance = distances_.begin();
    for (Pixel& pixel : tile)
        if (const float share = 0.5F - (*distance++ - growth) / pixel_; share > 0)
            pixel = covered(pixel, color, opacity * std::min(share, 1.0F));
}

void Stencil::paint(Image& tile, Rgb color, float opacity) const {
    paint_grown(tile, color, opacity, 0);
}

void Stencil::paint_rimmed(Image& tile, Rgb color, Rgb rim) const {
    paint_grown(tile, rim, 0.8F, std::max(rim_width, pixel_));
    paint(tile, color);
}

} // namespace sokotty::inline render
