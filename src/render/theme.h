// The program's few colours. Each is a palette entry that reads on dark and on light backgrounds.
#pragma once
#include "cells/cell_buffer.h"

namespace sokotty::theme {

inline constexpr Color blue = Color::palette(32);
inline constexpr Color orange = Color::palette(172);
inline constexpr Color red = Color::palette(166);
inline constexpr Color green = Color::palette(35);
inline constexpr Color grey = Color::palette(244);

inline constexpr Style plain{};
inline constexpr Style strong{.bold = true};
inline constexpr Style dim{.foreground = grey};
inline constexpr Style accent{.foreground = blue};
inline constexpr Style key{.foreground = blue, .bold = true};
inline constexpr Style success{.foreground = green, .bold = true};
inline constexpr Style warning{.foreground = red, .bold = true};
/// Badges, and the chosen line of a list.
inline constexpr Style chosen{.foreground = blue, .bold = true, .reverse = true};

[[nodiscard]] constexpr Style reversed(Style style) {
    style.reverse = true;
    return style;
}

} // namespace sokotty::theme
