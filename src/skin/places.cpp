#include "skin/places.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline skin {
namespace {

std::string old_wall_purpose(Point place) {
    constexpr std::array<std::string_view, 4> across{" east", " east west", " west", ""};
    constexpr std::array<std::string_view, 4> down{" south", " north south", " north", ""};
    const std::string joins = fmt::format("{}{}", down.at(static_cast<std::size_t>(place.row - 2)),
                                          across.at(static_cast<std::size_t>(place.col)));
    return joins.empty() ? "wall, alone" : "wall, joined" + joins;
}

/// `sides` has a bit for each Direction.
Joins joined_on(unsigned sides) {
    return Joins::where([sides](Point offset) {
        return offset == Point{} || std::ranges::any_of(all_directions, [&](Direction side) {
                   return offset == Point{} + side && (sides >> index(side) & 1U) != 0;
               });
    });
}

std::string_view wall_part(Point place) {
    if (place == places::wall_cross)
        return "crossing";
    if (place == places::wall_top)
        return "solid top";
    if (place == places::wall_horizontal)
        return "horizontal";
    return place == places::wall_vertical ? "vertical" : "alone";
}

} // namespace

std::optional<Role> animated_at(const SheetFormat& format, Point place) {
    for (const Role role : animated_roles)
        if (format.animation_row(role) == place.row)
            return role;
    return std::nullopt;
}

std::string purpose_of(const SheetFormat& format, Point place) {
    constexpr std::array<std::string_view, 4> facings{"up", "left", "down", "right"};
    if (const std::optional<Role> role = animated_at(format, place))
        return fmt::format("{}, frame {}", name_of(*role), place.col + 1);
    if (place.col >= standard_cut.width)
        return "nothing";
    if (format.kind == SheetKind::old && place.row >= 2)
        return old_wall_purpose(place);
    if (place.row >= 6)
        return "credits";
    if (place.row >= 4)
        return fmt::format("{}, facing {}", name_of(place.row == 4 ? Role::man : Role::man_on_goal),
                           facings.at(static_cast<std::size_t>(place.col)));
    if (place == places::description)
        return "description";
    if (place == places::alternative_wall)
        return "credits or second wall";
    const Role role = standard_role(place).value_or(Role::wall);
    return role == Role::wall ? fmt::format("wall, {}", wall_part(place))
                              : std::string(name_of(role));
}

std::optional<Tile> tile_from_place(const Sheet& sheet, Point place) {
    std::vector<Tile> tiles;
    if (const std::optional<Role> role = animated_at(sheet.format(), place))
        tiles.push_back({.role = *role, .frame = place.col});
    for (const Direction facing : all_directions)
        for (const Role role : {Role::man, Role::man_on_goal})
            tiles.push_back({.role = role, .facing = facing});
    for (std::size_t role = 0; role < role_count; ++role)
        tiles.push_back({static_cast<Role>(role)});
    tiles.push_back({Role::wall, Joins::where([](Point) { return true; })});
    for (unsigned sides = 0; sides < 1U << all_directions.size(); ++sides)
        tiles.push_back({Role::wall, joined_on(sides)});

    for (const Tile& tile : tiles) {
        const std::vector<Point> sources = sheet.sources(tile);
        if (!sources.empty() && std::ranges::count(sources, place) == std::ssize(sources))
            return tile;
    }
    return std::nullopt;
}

} // namespace sokotty::inline skin
