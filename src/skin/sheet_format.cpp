#include "skin/sheet_format.h"

#include "core/error.h"
#include "skin/description.h"

#include <fmt/format.h>

namespace sokotty::inline skin {
namespace {

constexpr std::string_view possible_cuts = "a skin has 4 to 24 columns and 4, 6, 7, 8 or 10 rows";

bool is_possible(Extent cut) {
    return cut.width >= 4 && cut.width <= SheetFormat::max_columns && cut.height >= 4 &&
           cut.height <= 10 && cut.height != 5 && cut.height != 9;
}

bool divides(Extent cut, Extent image) {
    return image.width % cut.width == 0 && image.height % cut.height == 0;
}

std::optional<Extent> guess_cut(Extent image) {
    const auto gives_squares = [&](Extent cut) {
        return divides(cut, image) && image.width / cut.width == image.height / cut.height;
    };
    for (const int rows : {8, 10, 4, 6, 7})
        if (gives_squares({4, rows}))
            return Extent{4, rows};
    for (const int rows : {8, 10})
        for (int columns = 5; columns <= rows; ++columns)
            if (gives_squares({columns, rows}))
                return Extent{columns, rows};
    const bool nearly_square =
        2 * image.height < 3 * image.width && 2 * image.width < 3 * image.height;
    if (divides({4, 4}, image) && image.width >= 64 && image.height >= 64 && nearly_square)
        return Extent{4, 4};
    return std::nullopt;
}

Extent checked_cut(std::string_view name, Extent image, Extent cut) {
    if (cut == Extent{}) {
        if (const std::optional<Extent> guess = guess_cut(image))
            return *guess;
        throw Error(fmt::format("{}: not a skin: {}x{} pixels fits no layout (the usual one is 4 "
                                "by 8 square tiles)",
                                name, image.width, image.height));
    }
    if (cut.width == 0)
        cut.width = image.width * cut.height / image.height;
    if (cut.height == 0)
        cut.height = image.height * cut.width / image.width;
    if (!is_possible(cut) || !divides(cut, image))
        throw Error(fmt::format("{}: {}x{} pixels cannot be cut into {} columns and {} rows: {}",
                                name, image.width, image.height, cut.width, cut.height,
                                is_possible(cut) ? "the tiles would be unequal" : possible_cuts));
    return cut;
}

} // namespace

std::string_view name_of(SheetKind kind) {
    constexpr std::array<std::string_view, 3> names{"new", "old", "relative"};
    return names[static_cast<std::size_t>(kind)];
}

std::string summary_of(const SheetFormat& format) {
    const Extent tile = format.tile;
    return fmt::format("{}{}x{}, {}{} px", format.kind == SheetKind::old ? "old " : "",
                       format.cut.width, format.cut.height, tile.width,
                       tile.width == tile.height ? "" : fmt::format("x{}", tile.height));
}

std::optional<int> SheetFormat::animation_row(Role role) const {
    const std::optional<int> animation = animation_index(role);
    if (!animation || cut.height < 8 || (cut.height == 8 && directional && is_man(role)))
        return std::nullopt;
    return cut.height - 4 + *animation;
}

SheetFormat recognise(std::string_view name, const Image& image, Extent cut) {
    cut = checked_cut(name, image.extent(), cut);
    SheetFormat format{SheetKind::relative, cut,
                       Extent{image.width() / cut.width, image.height() / cut.height}};
    const Description description =
        read_description(cropped(image, format.corner(places::description), format.tile));
    const bool says_directional = description.says("directionalplayer=yes");
    if (cut == standard_cut)
        format.kind = SheetKind::standard;
    else if (cut == Extent{4, 10} && !says_directional && !description.says("walltype=3x2"))
        format.kind = SheetKind::old;
    format.directional =
        cut.height == 8 ? says_directional : cut.height > 4 && format.kind != SheetKind::old;
    return format;
}

} // namespace sokotty::inline skin
