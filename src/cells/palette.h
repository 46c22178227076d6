// The indexed colours of terminals that have no direct colour.
#pragma once
#include "cells/color.h"

#include <optional>
#include <string_view>

namespace sokotty::inline cells {

/// From "truecolor", "256", "16" or "none". Anything else, such as "auto", gives nothing.
[[nodiscard]] std::optional<ColorDepth> parse_depth(std::string_view name);

/// What xterm shows for an entry. Themes change 0 to 15, and leave the others.
[[nodiscard]] Rgb palette_rgb(std::uint8_t entry);

/// Requires a colour that is not the default.
[[nodiscard]] Rgb rgb_of(Color color);

/// The entry from 16 to 255 that looks most like `color`.
[[nodiscard]] std::uint8_t nearest_of_256(Rgb color);

/// The entry from 0 to 15 that stands best for `color`: one of its hue, unless it is greyish.
[[nodiscard]] std::uint8_t nearest_of_16(Rgb color);

/// The same from 0 to 7, which is all that many 16-colour terminals have for backgrounds.
[[nodiscard]] std::uint8_t nearest_of_8(Rgb color);

} // namespace sokotty::inline cells
