// The group of colours with the largest error is split in two at the mean of its widest channel,
// until there are enough groups.
#include "term/pictures/quantize.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <unordered_map>

namespace sokotty::term {
namespace {

struct ColorCount {
    std::array<int, 3> channels;
    int pixels = 0;
};

int color_key(const std::array<int, 3>& channels) {
    return channels[0] << 16 | channels[1] << 8 | channels[2];
}

std::array<int, 3> channels_of(Rgb color) {
    return {color.r, color.g, color.b};
}

struct ColorGroup {
    std::span<ColorCount> colors;
    double pixels = 0;
    std::array<double, 3> mean{};
    std::size_t widest = 0; ///< The channel.
    double error = 0;       ///< The sum of squares; 0 if no colour is visibly off the mean.

    explicit ColorGroup(std::span<ColorCount> members) : colors(members) {
        constexpr double invisible = 2.5; // Sixel gives colours in percent.
        for (const ColorCount& color : colors) {
            pixels += color.pixels;
            for (std::size_t channel = 0; channel < 3; ++channel)
                mean.at(channel) += static_cast<double>(color.channels.at(channel)) * color.pixels;
        }
        std::array<double, 3> squares{};
        double farthest = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            mean.at(channel) /= pixels;
            for (const ColorCount& color : colors) {
                const double off = color.channels.at(channel) - mean.at(channel);
                squares.at(channel) += off * off * color.pixels;
                farthest = std::max(farthest, std::abs(off));
            }
            widest = squares.at(channel) > squares.at(widest) ? channel : widest;
        }
        error = farthest > invisible ? squares[0] + squares[1] + squares[2] : 0;
    }

    /// A flat floor keeps its own colour, so that it matches from square to square.
    [[nodiscard]] Rgb color() const {
        std::array<double, 3> chosen = mean;
        for (const ColorCount& member : colors)
            if (member.pixels > pixels / 2)
                std::copy(member.channels.begin(), member.channels.end(), chosen.begin());
        const auto byte = [](double value) {
            return static_cast<std::uint8_t>(std::lround(value));
        };
        return {byte(chosen[0]), byte(chosen[1]), byte(chosen[2])};
    }
};

bool is_shown(Pixel pixel) {
    return pixel.alpha > Pixel::solid / 2;
}

std::vector<ColorGroup> grouped(std::span<ColorCount> colors, std::size_t most_groups) {
    std::vector<ColorGroup> groups;
    if (!colors.empty())
        groups.emplace_back(colors);
    while (!groups.empty() && groups.size() < most_groups) {
        const auto worst = std::max_element(
            groups.begin(), groups.end(),
            [](const ColorGroup& a, const ColorGroup& b) { return a.error < b.error; });
        if (worst->error == 0)
            break;
        const ColorGroup whole = *worst;
        const auto upper =
            std::partition(whole.colors.begin(), whole.colors.end(), [&](const ColorCount& color) {
                return color.channels.at(whole.widest) <= whole.mean.at(whole.widest);
            });
        const auto lower_size = static_cast<std::size_t>(upper - whole.colors.begin());
        *worst = ColorGroup(whole.colors.first(lower_size));
        groups.emplace_back(whole.colors.subspan(lower_size));
    }
    return groups;
}

} // namespace

IndexedImage quantized(const Image& image, std::size_t most_colors) {
    std::vector<ColorCount> colors;
    std::unordered_map<int, std::size_t> places; // In `colors`, and later in the palette.
    for (const Pixel pixel : image) {
        if (!is_shown(pixel))
            continue;
        const std::array<int, 3> channels = channels_of(pixel.color);
        const auto [place, is_new] = places.try_emplace(color_key(channels), colors.size());
        if (is_new)
            colors.push_back({channels});
        ++colors[place->second].pixels;
    }
    IndexedImage indexed{{}, Grid<int>(image.extent())};
    for (const ColorGroup& group : grouped(colors, most_colors)) {
        for (const ColorCount& color : group.colors)
            places[color_key(color.channels)] = indexed.palette.size();
        indexed.palette.push_back(group.color());
    }
    std::transform(image.begin(), image.end(), indexed.entries.begin(), [&](Pixel pixel) {
        return is_shown(pixel) ? static_cast<int>(places[color_key(channels_of(pixel.color))])
                               : IndexedImage::clear;
    });
    return indexed;
}

} // namespace sokotty::term
