#include "skin/schematic.h"

#include "cells/palette.h"

#include <algorithm>

namespace sokotty::inline skin {
namespace {

/// Each digit is an entry of the terminal's palette.
struct Pattern {
    std::string_view coarse; ///< 3 by 3.
    std::string_view fine;   ///< 4 by 4.
};

// clang-format off
constexpr std::array<Pattern, role_count> patterns{{
    {"000" "000" "000", "0000" "0000" "0000" "0000"}, // floor
    {"000" "060" "000", "0000" "0660" "0660" "0000"}, // goal
    {"050" "555" "505", "0550" "5555" "0550" "5005"}, // man
    {"656" "555" "505", "6556" "5555" "0550" "5005"}, // man on goal
    {"333" "303" "333", "3333" "3003" "3003" "3333"}, // box
    {"060" "676" "060", "0660" "6776" "6776" "0660"}, // box on goal
    {"111" "101" "111", "1111" "1001" "1001" "1111"}, // invalid box
    {"010" "171" "010", "0110" "1771" "1771" "0110"}, // invalid box on goal
    {"444" "444" "444", "4444" "4444" "4444" "4444"}, // wall
    {"444" "444" "444", "4444" "4444" "4444" "4444"}, // alternative wall
    {"   " "   " "   ", "    " "    " "    " "    "}, // outside
}};
// clang-format on

} // namespace

Image schematic_tile(Role role, int size, bool lit) {
    const Pattern& pattern = patterns[static_cast<std::size_t>(role)];
    const bool fine = size % 3 != 0;
    const std::string_view digits = fine ? pattern.fine : pattern.coarse;
    Image image(fine ? Extent{4, 4} : Extent{3, 3});
    std::transform(digits.begin(), digits.end(), image.begin(), [lit](char digit) {
        const int entry = lit && digit != '0' ? 7 : digit - '0';
        return digit == ' ' ? Pixel{} : opaque(palette_rgb(static_cast<std::uint8_t>(entry)));
    });
    return resized(image, {size, size}, Resize::nearest);
}

} // namespace sokotty::inline skin
