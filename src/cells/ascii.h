// Stand-ins for terminals that do not speak UTF-8, or whose font has few signs.
#pragma once
#include <string>
#include <string_view>

namespace sokotty::inline cells {

/// A printable ASCII character that looks or means much the same, or else '?'.
[[nodiscard]] char ascii_stand_in(char32_t glyph);

/// The glyph itself if it is a letter, or a sign that the usual fonts of the Linux console have.
[[nodiscard]] char32_t console_stand_in(char32_t glyph);

/// The text cleaned and in ASCII, as many columns wide as before.
[[nodiscard]] std::string ascii_text(std::string_view text);

} // namespace sokotty::inline cells
