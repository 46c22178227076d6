#include "skin/sheet_edits.h"

#include "core/error.h"
#include "skin/image_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline skin {
namespace {

/// Keeps the tiles at the top left that fit both cuts.
Image recut(const Sheet& sheet, SheetFormat& format, Extent cut) {
    const Extent kept{std::min(cut.width, format.cut.width) * format.tile.width,
                      std::min(cut.height, format.cut.height) * format.tile.height};
    format.cut = cut;
    if (format.extent().area() > max_image_pixels)
        throw Error(fmt::format("the sheet would have more than {} million pixels",
                                max_image_pixels / 1'000'000));
    if (format.kind != SheetKind::old)
        format.kind = cut == standard_cut ? SheetKind::standard : SheetKind::relative;
    Image image(format.extent());
    paste(image, {}, cropped(sheet.image(), {}, kept));
    return image;
}

} // namespace

Sheet with_tile(const Sheet& sheet, Point place, const Image& tile) {
    Image image = sheet.image();
    paste(image, sheet.format().corner(place), resized(tile, sheet.format().tile));
    return {std::move(image), sheet.format()};
}

std::vector<Image> frames_of(const Sheet& sheet, Role role) {
    std::vector<Image> frames;
    for (int frame = 0; frame < std::max(1, sheet.frame_count(role)); ++frame)
        frames.push_back(sheet.figure({.role = role, .frame = frame}));
    return frames;
}

Sheet with_frames(const Sheet& sheet, Role role, const std::vector<Image>& frames) {
    const int count = static_cast<int>(frames.size());
    if (count > SheetFormat::max_columns)
        throw Error(fmt::format("an animation has at most {} frames", SheetFormat::max_columns));
    int columns = std::max(count, standard_cut.width);
    for (const Role other : animated_roles)
        columns = std::max(columns, other == role ? 0 : sheet.frame_count(other));

    SheetFormat format = sheet.format();
    Image image = recut(sheet, format, {columns, format.cut.height});
    const int row = format.animation_row(role).value_or(0);
    for (int column = 0; column < columns; ++column)
        paste(image, format.corner({column, row}),
              column < count ? frames[static_cast<std::size_t>(column)] : Image(format.tile));
    return {std::move(image), format};
}

Sheet with_animation_rows(const Sheet& sheet, Role wanted) {
    SheetFormat format = sheet.format();
    if (format.animation_row(wanted))
        return sheet;
    const int first = format.directional ? first_animation_row + 2 : first_animation_row;
    Image image = recut(sheet, format, {format.cut.width, first + 4});
    paste(image, format.corner({0, first}), Image({image.width(), 4 * format.tile.height}));
    Sheet taller(std::move(image), format);
    for (const Role role : animated_roles)
        taller = with_frames(taller, role, frames_of(sheet, role));
    return taller;
}

} // namespace sokotty::inline skin
