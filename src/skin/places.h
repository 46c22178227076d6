// What each place of a sheet is for.
#pragma once
#include "skin/sheet.h"

#include <string>

namespace sokotty {

/// Such as "wall, vertical" or "box, frame 2".
[[nodiscard]] std::string purpose_of(const SheetFormat& format, Point place);

/// The piece whose animation `place` is a frame of.
[[nodiscard]] std::optional<Role> animated_at(const SheetFormat& format, Point place);

} // namespace sokotty
