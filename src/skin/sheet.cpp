#include "skin/sheet.h"

#include <algorithm>

namespace sokotty::inline skin {
namespace {

/// Seen through a floor that is not opaque. It is fixed so that what is measured is what is shown.
constexpr Pixel backdrop = opaque(rgb(0x000000));

constexpr std::array<Point, 4> wall_corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

Point old_wall_place(Joins joins) {
    const auto along = [](bool before, bool after) {
        if (after)
            return before ? 1 : 0;
        return before ? 2 : 3;
    };
    return {along(joins.has({-1, 0}), joins.has({1, 0})),
            2 + along(joins.has({0, -1}), joins.has({0, 1}))};
}

int facing_column(Direction facing) {
    constexpr std::array columns{1, 0, 3, 2};
    return columns[index(facing)];
}

Role valid_twin(Role role) {
    return role == Role::invalid_box ? Role::box : Role::box_on_goal;
}

/// A box as it is shown when the skin has no invalid one: reddened where it is not `ground`.
Image reddened(Image box, const Image& ground) {
    for_each_point(box.extent(), [&](Point point) {
        Rgb& color = box[point].color;
        const int difference = channel_distance(color, ground[point].color);
        color = blended(color, rgb(0xc00010), static_cast<float>(std::min(difference, 65)) / 100);
    });
    return box;
}

} // namespace

Sheet::Sheet(Image image, const SheetFormat& format)
    : Sheet(std::move(image), format, plain_description(format.tile)) {
    if (format.kind != SheetKind::old)
        description_ = read_description(cut_out(places::description));
}

Sheet::Sheet(Image image, const SheetFormat& format, Description description)
    : image_(std::move(image)), format_(format), description_(std::move(description)),
      blank_(format.cut), floor_(layered(Image(format.tile, backdrop), cut_out(places::floor))),
      goal_(layered(floor_, cut_out(places::goal))) {
    for_each_point(format.cut, [&](Point place) {
        // Most tiles are settled by the pixel at their centre.
        const Point corner = format.corner(place);
        const Pixel centre =
            image_[{corner.col + format.tile.width / 2, corner.row + format.tile.height / 2}];
        blank_[place] = centre.alpha == 0 && is_clear(cut_out(place)) ? 1 : 0;
    });
}

Image Sheet::cut_out(Point place) const {
    return cropped(image_, format_.corner(place), format_.tile);
}

int Sheet::frame_count(Role role) const {
    const std::optional<int> row = format_.animation_row(role);
    int count = row ? format_.cut.width : 0;
    while (row && count > 0 && is_blank({count - 1, *row}))
        --count;
    return count;
}

int Sheet::most_frames() const {
    int most = 0;
    for (const Role role : animated_roles)
        most = std::max(most, frame_count(role));
    return most;
}

bool Sheet::has_own_picture(Role role) const {
    if (role != Role::invalid_box && role != Role::invalid_box_on_goal)
        return true;
    const Image own = cut_out(standard_place(role));
    const Image valid = cut_out(standard_place(valid_twin(role)));
    return !is_clear(own) && (!is_flat(own) || is_flat(valid)) && own != valid &&
           own != cut_out(places::floor) && own != cut_out(places::goal) &&
           own != cut_out(places::outside);
}

Point Sheet::quarter_source(Joins joins, Point corner) const {
    const bool side = joins.has({corner.col, 0});
    const bool vertical = joins.has({0, corner.row});
    if (side && vertical)
        return joins.has(corner) && !is_blank(places::wall_top) ? places::wall_top
                                                                : places::wall_cross;
    if (side)
        return places::wall_horizontal;
    return vertical ? places::wall_vertical : places::wall_island;
}

Point Sheet::figure_source(const Tile& tile) const {
    const std::optional<int> row = format_.animation_row(tile.role);
    if (tile.frame && row && !is_blank({*tile.frame, *row}))
        return {*tile.frame, *row};
    if (is_man(tile.role) && format_.directional) {
        const int facing_row = tile.role == Role::man ? 4 : 5;
        for (const int column : {facing_column(tile.facing), 0})
            if (!is_blank({column, facing_row}))
                return {column, facing_row};
    }
    const Point place =
        standard_place(has_own_picture(tile.role) ? tile.role : valid_twin(tile.role));
    // A figure that is drawn only once stands on the goal as it stands on the floor.
    if (stands_on_goal(tile.role) && is_blank(place))
        return is_man(tile.role) ? figure_source({.role = Role::man, .facing = tile.facing})
                                 : standard_place(Role::box);
    return place;
}

std::vector<Point> Sheet::sources(const Tile& tile) const {
    const bool old = format_.kind == SheetKind::old;
    if (tile.role == Role::outside && old)
        return {};
    const bool joined = tile.role == Role::wall || (tile.role == Role::alternative_wall &&
                                                    (old || is_blank(places::alternative_wall)));
    if (!joined)
        return {figure_source(tile)};
    if (old)
        return {old_wall_place(tile.joins)};
    std::vector<Point> quarters;
    quarters.reserve(wall_corners.size());
    for (const Point corner : wall_corners)
        quarters.push_back(quarter_source(tile.joins, corner));
    return quarters;
}

Image Sheet::figure(const Tile& tile) const {
    const std::vector<Point> from = sources(tile);
    if (from.size() == 1)
        return cut_out(from.front());
    Image image(format_.tile);
    const Extent split = description_.split;
    for (std::size_t quarter = 0; quarter < from.size(); ++quarter) {
        const bool left = wall_corners[quarter].col < 0;
        const bool top = wall_corners[quarter].row < 0;
        const Point at{left ? 0 : split.width, top ? 0 : split.height};
        const Extent extent{left ? split.width : image.width() - split.width,
                            top ? split.height : image.height() - split.height};
        const Point corner = format_.corner(from[quarter]);
        paste(image, at, cropped(image_, {corner.col + at.col, corner.row + at.row}, extent));
    }
    return image;
}

Image Sheet::picture(const Tile& tile) const {
    if (tile.role == Role::outside)
        return figure(tile);
    if (tile.role == Role::floor)
        return floor_;
    const Image& ground = stands_on_goal(tile.role) ? goal_ : floor_;
    Image image = layered(ground, figure(tile));
    if (!has_own_picture(tile.role))
        return reddened(std::move(image), ground);
    return image;
}

std::optional<Rgb> Sheet::grid_color(const Tile& tile) const {
    if (format_.kind == SheetKind::old)
        return std::nullopt;
    if (tile.role == Role::wall)
        return description_.grid[quarter_source(tile.joins, wall_corners.front())];
    const std::optional<int> animation = animation_index(tile.role);
    if (tile.frame && animation)
        return description_
            .grid[{*tile.frame % standard_cut.width, first_animation_row + *animation}];
    return description_.grid[standard_place(tile.role)];
}

} // namespace sokotty::inline skin
