#include "skin/export.h"

#include <algorithm>

namespace sokotty::inline skin {
namespace {

/// The wall whose four quarters all come from `place`.
Joins joins_at(Point place) {
    return Joins::where([place](Point offset) {
        if (offset.col != 0 && offset.row != 0)
            return place == places::wall_top;
        const bool both_ways = place == places::wall_top || place == places::wall_cross;
        return offset == Point{} || both_ways ||
               place == (offset.row == 0 ? places::wall_horizontal : places::wall_vertical);
    });
}

Image standard_description(const Sheet& main, const Sheet& drawn, int size) {
    const SheetFormat& format = main.format();
    // It may hold the author's credits, so it is kept wherever it is still true.
    if (format.kind != SheetKind::old && format.tile == Extent{size, size} &&
        !main.description().says("directionalplayer=yes"))
        return main.cut_out(places::description);

    const auto scaled_split = [size](int split, int side) {
        if (split == side / 2 || size < 4)
            return size / 2;
        return std::clamp((2 * split * size + side) / (2 * side), 2, size - 2);
    };
    Description description = main.description();
    const Extent split = drawn.description().split;
    description.split = {scaled_split(split.width, drawn.format().tile.width),
                         scaled_split(split.height, drawn.format().tile.height)};
    return description_tile(description, {size, size});
}

} // namespace

Tile standard_tile(const Sheet& sheet, Point place) {
    if (place.row >= first_animation_row) {
        const Role role =
            animated_roles.at(static_cast<std::size_t>(place.row - first_animation_row));
        const int count = sheet.frame_count(role);
        return {.role = role,
                .frame = count == 0 ? std::nullopt
                                    : std::optional(place.col * count / standard_cut.width)};
    }
    return {.role = standard_role(place).value_or(Role::wall), .joins = joins_at(place)};
}

Image standard_sheet(const Skin& skin, int size, Resize method) {
    const Sheet& sheet = skin.sheet_for(size);
    const SheetFormat format{SheetKind::standard, standard_cut, {size, size}};
    Image image(format.extent());
    for_each_point(standard_cut, [&](Point place) {
        paste(image, format.corner(place),
              place == places::description
                  ? standard_description(skin.sheet(), sheet, size)
                  : resized(sheet.picture(standard_tile(sheet, place)), format.tile, method));
    });
    return image;
}

std::string lost_in_standard_sheet(const Sheet& sheet) {
    const bool long_animation = sheet.most_frames() > standard_cut.width;
    if (!sheet.format().directional)
        return long_animation ? "all but four frames of each animation" : "";
    return long_animation ? "the player's directions, and all but four frames of each animation"
                          : "the player's directions";
}

} // namespace sokotty::inline skin
