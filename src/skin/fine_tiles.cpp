#include "skin/fine_tiles.h"

#include "skin/tile_set.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace sokotty::inline skin {
namespace {

constexpr int glow_levels = 3;

/// Small tiles are drawn pixel by pixel, and so are larger ones with few colours.
bool is_pixel_art(const Sheet& sheet) {
    constexpr std::size_t most_colors = 40;
    std::vector<Pixel> colors;
    for (const Role role : {Role::man, Role::box, Role::wall})
        for (const Pixel pixel : sheet.picture({.role = role}))
            if (colors.size() <= most_colors && std::ranges::find(colors, pixel) == colors.end())
                colors.push_back(pixel);
    return colors.size() <= most_colors || !sheet.format().is_resizable();
}

} // namespace

FineTiles::FineTiles(std::shared_ptr<const Skin> skin, const BlockLook& look)
    : skin_(std::move(skin)), sheet_(&skin_->finest_sheet()), look_(look),
      is_pixel_art_(is_pixel_art(*sheet_)) {
    for (const Role role : animated_roles) {
        bool& differs = moves_[static_cast<std::size_t>(role)];
        for (int frame = 1; frame < sheet_->frame_count(role) && !differs; ++frame)
            differs = sheet_->figure({.role = role, .frame = frame}) !=
                      sheet_->figure({.role = role, .frame = 0});
    }
}

Tile FineTiles::wrapped(Tile tile) const {
    if (!animation_index(tile.role))
        tile.frame.reset();
    if (tile.frame)
        tile.frame = moves(tile.role) ? frame_at(*tile.frame, sheet_->frame_count(tile.role),
                                                 look_.back_and_forth)
                                      : frame_at(*tile.frame, glow_levels, true);
    return tile;
}

/// Averaging keeps enlarged pixels square and equal: only the line where two meet is mixed.
Image FineTiles::scaled(const Image& image, Extent extent) const {
    const bool is_enlarged = extent.width > image.width() && extent.height > image.height();
    return is_enlarged && !is_pixel_art_ && look_.resize == Resize::average
               ? enlarged_smoothly(image, extent)
               : resized(image, extent, look_.resize);
}

/// Many skins draw their pieces with the floor, which is then told by its colours.
Image FineTiles::without_ground(const Tile& tile) const {
    constexpr int least_difference = 24;
    Image figure = sheet_->figure(tile);
    if (has_transparency(figure))
        return figure;
    const Image ground =
        sheet_->picture({.role = stands_on_goal(tile.role) ? Role::goal : Role::floor});
    const auto is_ground = [&](Point point) {
        return channel_distance(figure[point].color, ground[point].color) < least_difference;
    };
    // Only from the sides inwards, or a piece with the floor's colour in it would get holes.
    for (int row = 0; row < figure.height(); ++row) {
        for (int col = 0; col < figure.width() && is_ground({col, row}); ++col)
            figure[{col, row}].alpha = 0;
        for (int col = figure.width() - 1; col >= 0 && is_ground({col, row}); --col)
            figure[{col, row}].alpha = 0;
    }
    return figure;
}

Image FineTiles::piece(Tile tile, Extent extent) const {
    tile.frame.reset();
    return scaled(without_ground(tile), extent);
}

Image FineTiles::picture(Tile tile, Extent extent) const {
    const int glow = tile.frame && !moves(tile.role) ? *std::exchange(tile.frame, std::nullopt) : 0;
    Image image = sheet_->picture(tile);
    if (glow > 0) {
        Image light = without_ground(tile);
        for (Pixel& pixel : light)
            pixel = {rgb(0xffffff), static_cast<std::uint8_t>(pixel.alpha * glow / 6)};
        image = layered(image, std::move(light));
    }
    image = scaled(image, extent);
    if (const std::optional<Rgb> color = skin_->sheet().grid_color(tile); color && look_.grid)
        draw_grid(image, *color);
    return image;
}

} // namespace sokotty::inline skin
