#include "skin/tile_set.h"

#include "skin/schematic.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline skin {
namespace {

constexpr int pulse_levels = 3;
constexpr float least_visible_motion = 4;

Image pulsed(Image image, int level) {
    const bool light = mean_of(appearance_of(image)).lightness > 0.75F;
    for (Pixel& pixel : image)
        pixel.color = blended(pixel.color, rgb(light ? 0x000000 : 0xffffff),
                              0.17F * static_cast<float>(level));
    return image;
}

} // namespace

TileSet::TileSet(std::shared_ptr<const Skin> skin, int size, const BlockLook& look)
    : skin_(std::move(skin)), sheet_(&skin_->sheet_for(size)), size_(size), look_(look),
      enhancement_(*sheet_, size, is_schematic() ? BlockLook{.enhance = false} : look) {}

const Image& TileSet::picture(Tile tile) {
    if (!animation_index(tile.role))
        tile.frame.reset();
    if (tile.frame)
        tile.frame =
            moves_visibly(tile.role)
                ? frame_at(*tile.frame, sheet_->frame_count(tile.role), look_.back_and_forth)
                : frame_at(*tile.frame, pulse_levels, true);
    const std::uint32_t key = tile.key();
    auto found = pictures_.find(key);
    if (found == pictures_.end())
        found = pictures_.emplace(key, make(tile)).first;
    return found->second;
}

Likeness TileSet::closest_pair() {
    return sokotty::closest_pair(ForTellingRoles<Appearance>(
        [&](Role role) { return appearance_of(picture({.role = role})); }));
}

Image TileSet::make(Tile tile) {
    if (is_schematic())
        return schematic_tile(tile.role, size_, tile.frame.value_or(0) % 2 != 0);
    int pulse = 0;
    if (tile.frame && !moves_visibly(tile.role))
        pulse = *std::exchange(tile.frame, std::nullopt);
    Image image = enhancement_.scaled(tile.role, sheet_->picture(tile));
    if (pulse != 0)
        image = pulsed(std::move(image), pulse);
    if (look_.grid && size_ >= smallest_with_grid)
        if (const std::optional<Rgb> color = skin_->sheet().grid_color(tile))
            draw_grid(image, *color);
    return reduced(std::move(image), look_.depth);
}

bool TileSet::moves_visibly(Role role) {
    std::optional<bool>& known = moves_visibly_[static_cast<std::size_t>(role)];
    if (known)
        return *known;
    const int count = sheet_->frame_count(role);
    const auto frame = [&](int number) {
        const int size = std::min(size_, largest_enhanced_size);
        return appearance_of(
            resized(sheet_->picture({.role = role, .frame = number}), {size, size}, look_.resize));
    };
    bool moves = false;
    if (count > 1) {
        const Appearance first = frame(0);
        const float least = size_ > largest_enhanced_size ? 0 : least_visible_motion;
        for (int number = 1; number < count && !moves; ++number)
            moves = difference(first, frame(number)) > least;
    }
    return known.emplace(moves);
}

void draw_grid(Image& image, Rgb color) {
    paste(image, {}, Image({image.width(), 1}, opaque(color)));
    paste(image, {}, Image({1, image.height()}, opaque(color)));
}

int frame_at(int step, int count, bool back_and_forth) {
    if (!back_and_forth || count < 2)
        return step % count;
    const int place = step % (2 * count - 2);
    return place < count ? place : 2 * count - 2 - place;
}

} // namespace sokotty::inline skin
