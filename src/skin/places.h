// What each place of a sheet is for.
#pragma once
#include "skin/sheet.h"

#include <string>

namespace sokotty::inline skin {

/// Such as "wall, vertical" or "box, frame 2".
[[nodiscard]] std::string purpose_of(const SheetFormat& format, Point place);

/// The piece whose animation `place` is a frame of.
[[nodiscard]] std::optional<Role> animated_at(const SheetFormat& format, Point place);

/// A square whose figure is all taken from `place`, if there is one.
[[nodiscard]] std::optional<Tile> tile_from_place(const Sheet& sheet, Point place);

} // namespace sokotty::inline skin
