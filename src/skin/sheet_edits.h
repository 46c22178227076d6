// Changes to a sheet. Each gives a new one, so that the old one can be kept for undo.
#pragma once
#include "skin/sheet.h"

namespace sokotty::inline skin {

/// `tile` is scaled to fit.
[[nodiscard]] Sheet with_tile(const Sheet& sheet, Point place, const Image& tile);

/// The frames of `role`, or its still picture if it has none.
[[nodiscard]] std::vector<Image> frames_of(const Sheet& sheet, Role role);

/// The sheet grows and shrinks to hold its longest animation. Requires a row for `role`; throws
/// Error if there are more frames than a sheet may have.
[[nodiscard]] Sheet with_frames(const Sheet& sheet, Role role, const std::vector<Image>& frames);

/// The same sheet with four rows of animations at its foot, if it has none for `wanted`.
[[nodiscard]] Sheet with_animation_rows(const Sheet& sheet, Role wanted);

} // namespace sokotty::inline skin
