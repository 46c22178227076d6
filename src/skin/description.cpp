#include "skin/description.h"

#include "cells/text.h"
#include "core/letter_case.h"
#include "skin/tile.h"

#include <algorithm>
#include <span>
#include <valarray>

namespace sokotty::inline skin {
namespace {

constexpr int smallest_with_mask = 10;
constexpr Rgb usual_grid = rgb(0x505050);

bool has_room_for_mask(Extent tile) {
    return std::min(tile.width, tile.height) >= smallest_with_mask;
}

Point mask_pixel(Point place) {
    return {place.col + 1, place.row + 1};
}

std::array<Point, 3> marked_corners(Extent tile) {
    return {{{tile.width - 1, 0}, {0, tile.height - 1}, {tile.width - 1, tile.height - 1}}};
}

std::string hidden_bytes(const Image& tile) {
    std::string bytes;
    for (int row = 1; row < tile.height() - 1; ++row)
        for (int col = 1; col < tile.width() - 1; ++col) {
            const Rgb color = tile[{col, row}].color;
            for (const std::uint8_t byte : {color.b, color.g, color.r}) {
                if (byte == 0)
                    return bytes;
                bytes.push_back(static_cast<char>(byte));
            }
        }
    return bytes;
}

/// The text is Latin-1.
std::vector<std::string> hidden_text(const Image& tile) {
    const std::string bytes = hidden_bytes(tile);
    if (bytes.find("\r\n") == std::string::npos)
        return {};
    std::vector<std::string> lines;
    std::u32string line;
    for (const char byte : bytes + '\n') {
        if (byte == '\n') {
            if (!line.empty())
                lines.push_back(to_utf8(line));
            line.clear();
        } else if (byte != '\r') {
            line.push_back(static_cast<unsigned char>(byte));
        }
    }
    return lines;
}

Extent read_split(const Image& tile) {
    const auto run = [&](Direction direction) {
        Point end;
        while (tile.contains(end) && tile[end] == tile[{0, 0}])
            end = end + direction;
        return end.col + end.row;
    };
    // Lettering and stray pixels give runs too, so both must be plausible.
    const Extent split{run(Direction::right), run(Direction::down)};
    const bool plausible = split.width >= 2 && split.width <= tile.width() - 2 &&
                           split.height >= 2 && split.height <= tile.height() - 2;
    return plausible ? split : plain_description(tile.extent()).split;
}

/// Where a noisy edge of the tile changes from one colour to another, by least squares; its whole
/// length if no change stands out from the noise.
int noisy_run(const Image& edge) {
    constexpr float least_step = 16;
    constexpr float least_share_of_variance = 0.6F;
    // Lightness counts for most, since JPG smears the hue. The far corner may bear a mark.
    const auto count = static_cast<float>(edge.extent().area() - 1);
    std::vector<std::valarray<float>> colors;
    std::valarray<float> total(3);
    float squares = 0;
    for (const Pixel pixel : std::span(edge.begin(), edge.end() - 1)) {
        const auto [r, g, b] = pixel.color;
        const float luma = static_cast<float>(299 * r + 587 * g + 114 * b) / 1000;
        colors.push_back(
            {2 * luma, (static_cast<float>(b) - luma) / 2, (static_cast<float>(r) - luma) / 2});
        total += colors.back();
        squares += (colors.back() * colors.back()).sum();
    }
    std::size_t run = edge.extent().area();
    float best = least_share_of_variance * (squares - (total * total).sum() / count);
    std::valarray<float> before(3);
    for (std::size_t length = 1; length < colors.size(); ++length) {
        before += colors[length - 1];
        const auto near = static_cast<float>(length);
        const std::valarray<float> step = before / near - (total - before) / (count - near);
        const float size = (step * step).sum();
        const float explained = size * near * (count - near) / count;
        if (explained > best && size > least_step * least_step) {
            best = explained;
            run = length;
        }
    }
    return static_cast<int>(run);
}

bool has_rgb_marks(const Image& tile) {
    bool red = false;
    bool green = false;
    bool blue = false;
    for (const Point corner : marked_corners(tile.extent())) {
        const auto [r, g, b] = tile[corner].color;
        red |= r > g + b;
        green |= g > r + b;
        blue |= b > r + g;
    }
    return red && green && blue;
}

std::optional<Rgb> read_grid(const Image& tile, const Description& description, Point place) {
    const Pixel lines = tile[{0, 0}];
    const Rgb color = lines.alpha == 0 ? usual_grid : lines.color;
    if (!description.text.empty() || !has_room_for_mask(tile.extent()))
        return place.row == 2 || place.row == 3 ? std::nullopt : std::optional(color);
    const Pixel mask = tile[mask_pixel(place)];
    if (description.rgb_marks) {
        const Pixel background = tile[{tile.width() - 2, tile.height() - 2}];
        return mask == background ? std::nullopt : std::optional(mask.color);
    }
    return mask == lines && place != places::outside ? std::optional(color) : std::nullopt;
}

/// A light grey that no part of the grid uses.
Rgb unused_color(const Description& description) {
    Rgb color = rgb(0xffffff);
    while (std::find(description.grid.begin(), description.grid.end(), color) !=
           description.grid.end())
        --color.b;
    return color;
}

} // namespace

bool Description::allows_grid() const {
    return std::any_of(grid.begin(), grid.end(),
                       [](const std::optional<Rgb>& color) { return color; });
}

bool Description::says(std::string_view setting) const {
    return std::any_of(text.begin(), text.end(), [&](std::string line) {
        std::erase(line, ' ');
        return starts_with_ignoring_case(line, setting);
    });
}

Description plain_description(Extent tile) {
    return {.split = {tile.width / 2, tile.height / 2}};
}

Description read_description(const Image& tile) {
    Description description{.split = read_split(tile), .text = hidden_text(tile)};
    description.rgb_marks =
        description.text.empty() && has_room_for_mask(tile.extent()) && has_rgb_marks(tile);
    for_each_point(standard_cut, [&](Point place) {
        description.grid[place] = read_grid(tile, description, place);
    });
    return description;
}

Image without_noise(Image tile) {
    constexpr int noise = 30;
    const Pixel lines = tile[{0, 0}];
    const int across = noisy_run(cropped(tile, {}, {tile.width(), 1}));
    const int down = noisy_run(cropped(tile, {}, {1, tile.height()}));
    paste(tile, {}, Image({std::min(across, tile.width() - 1), 1}, lines));
    paste(tile, {}, Image({1, std::min(down, tile.height() - 1)}, lines));
    if (has_room_for_mask(tile.extent()))
        for_each_point(standard_cut, [&](Point place) {
            if (Pixel& mask = tile[mask_pixel(place)];
                channel_distance(mask.color, lines.color) < noise)
                mask = lines;
        });
    return tile;
}

Image description_tile(const Description& description, Extent tile) {
    const auto first = std::find_if(description.grid.begin(), description.grid.end(),
                                    [](const std::optional<Rgb>& color) { return color; });
    const Pixel lines =
        opaque(first == description.grid.end() ? usual_grid : first->value_or(usual_grid));
    Image image(tile, opaque(unused_color(description)));
    paste(image, {}, Image({description.split.width, 1}, lines));
    paste(image, {}, Image({1, description.split.height}, lines));
    if (!has_room_for_mask(tile))
        return image;
    for_each_point(standard_cut, [&](Point place) {
        if (const auto color = description.grid[place])
            image[mask_pixel(place)] = opaque(*color);
    });
    if (description.rgb_marks) {
        const auto [red, green, blue] = marked_corners(tile);
        image[red] = opaque(rgb(0xff0000));
        image[green] = opaque(rgb(0x00ff00));
        image[blue] = opaque(rgb(0x0000ff));
    }
    return image;
}

} // namespace sokotty::inline skin
