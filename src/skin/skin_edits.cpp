#include "skin/skin_edits.h"

#include "cells/color_space.h"
#include "skin/export.h"
#include "skin/image_file.h"
#include "skin/places.h"
#include "skin/tile_set.h"

#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace sokotty::inline skin {
namespace {

/// `redraw` is given the size of each companion, and makes its new image.
template <class Redraw>
std::vector<Companion> redrawn_companions(const Skin& skin, Redraw redraw) {
    std::vector<Companion> companions = skin.companions();
    for (Companion& companion : companions)
        companion.bytes = encode_png(redraw(companion.size));
    return companions;
}

/// Roles that are recoloured together.
Role family_of(Role role) {
    if (is_man(role))
        return Role::man;
    return role == Role::alternative_wall ? Role::wall : role;
}

Image recolored_sheet(const Sheet& sheet, int degrees, std::optional<Role> only) {
    const float angle = static_cast<float>(degrees) * std::numbers::pi_v<float> / 180;
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    const Image floor = sheet.picture({.role = Role::floor});
    const Image goal = sheet.picture({.role = Role::goal});
    Image image = sheet.image();
    for_each_point(sheet.format().cut, [&](Point place) {
        const std::optional<Tile> shown = tile_from_place(sheet, place);
        const std::optional<Role> role = shown ? shown->role : animated_at(sheet.format(), place);
        if (!role)
            return;
        Image tile = sheet.cut_out(place);
        for_each_point(tile.extent(), [&](Point point) {
            Pixel& pixel = tile[point];
            // A piece may be drawn with its ground, whose pixels go with the ground.
            Role owner = stands_on_goal(*role) && pixel == goal[point] ? Role::goal : *role;
            owner = pixel == floor[point] ? Role::floor : owner;
            if (pixel.alpha == 0 || (only && family_of(*only) != family_of(owner)))
                return;
            const auto [lightness, a, b] = to_oklab(pixel.color);
            pixel.color = to_rgb(Oklab{lightness, a * cosine - b * sine, a * sine + b * cosine});
        });
        paste(image, sheet.format().corner(place), tile);
    });
    return image;
}

} // namespace

std::shared_ptr<const Skin> finest_first(std::shared_ptr<const Skin> skin) {
    const Sheet& finest = skin->finest_sheet();
    if (&finest == &skin->sheet())
        return skin;
    std::vector<Companion> smaller = skin->companions();
    smaller.pop_back();
    return std::make_shared<const Skin>(finest, std::move(smaller));
}

std::shared_ptr<const Skin> with_sheet(const Skin& skin, Sheet changed) {
    auto alone = std::make_shared<const Skin>(changed);
    if (skin.companions().empty())
        return alone;
    std::vector<Point> differing;
    for_each_point(standard_cut, [&](Point place) {
        if (place != places::description &&
            skin.sheet().picture(standard_tile(skin.sheet(), place)) !=
                changed.picture(standard_tile(changed, place)))
            differing.push_back(place);
    });
    std::vector<Companion> companions = redrawn_companions(skin, [&](int size) {
        const Sheet& small = skin.sheet_for(size);
        Image image = small.image();
        TileSet scaled(alone, size, {.goal_marks = GoalMarks::off});
        for (const Point place : differing)
            paste(image, small.format().corner(place),
                  scaled.picture(standard_tile(changed, place)));
        return image;
    });
    return std::make_shared<const Skin>(std::move(changed), std::move(companions));
}

std::shared_ptr<const Skin> recolored(const Skin& skin, int degrees, std::optional<Role> only) {
    return std::make_shared<const Skin>(
        Sheet(recolored_sheet(skin.sheet(), degrees, only), skin.format()),
        redrawn_companions(
            skin, [&](int size) { return recolored_sheet(skin.sheet_for(size), degrees, only); }));
}

} // namespace sokotty::inline skin
