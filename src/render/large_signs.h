// The pieces as drawings of several lines, for character views that have room to grow.
#pragma once
#include "cells/screen_geometry.h"
#include "core/plan.h"

namespace sokotty::inline render {

inline constexpr int most_character_rows = 4;

/// The character at `place` in a square of `rows` lines and twice as many columns. Requires from 2
/// to most_character_rows.
[[nodiscard]] char32_t large_sign_at(const Plot& plot, int rows, ScreenPoint place);

} // namespace sokotty::inline render
