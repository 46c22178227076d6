#include "render/large_signs.h"

#include <array>
#include <string_view>

namespace sokotty::inline render {
namespace {

/// Side by side: a goal, a box, a finished box, the player, and the player on a goal.
// clang-format off
constexpr std::array<std::u32string_view, 9> large_sign_lines{
    U" ╭╮ |┏━━┓|╔╦╦╗|╲()╱|(())",
    U" ╰╯ |┗━━┛|╚╩╩╝| ╱╲ |(╱╲)",

    U" ╭──╮ |┏━━━━┓|╔════╗|  ()  |╭ () ╮",
    U" │  │ |┃ >< ┃|║ ██ ║| ╱██╲ |│╱██╲│",
    U" ╰──╯ |┗━━━━┛|╚════╝|  ╱╲  |╰ ╱╲ ╯",

    U"        |┏━━━━━━┓|╔══════╗|   ╭╮   |╭  ╭╮  ╮",
    U"  ╭──╮  |┃  ╲╱  ┃|║ ████ ║|   ╰╯   |│  ╰╯  │",
    U"  ╰──╯  |┃  ╱╲  ┃|║ ████ ║|  ╱██╲  |│ ╱██╲ │",
    U"        |┗━━━━━━┛|╚══════╝|   ╱╲   |╰  ╱╲  ╯"};
// clang-format on

} // namespace

char32_t large_sign_at(const Plot& plot, int rows, ScreenPoint place) {
    if (plot.piece == Piece::none && !plot.goal)
        return U' ';
    int sign = 0;
    if (plot.piece == Piece::box)
        sign = plot.holds_finished_box() ? 2 : 1;
    else if (plot.piece == Piece::player)
        sign = plot.goal ? 4 : 3;
    const int line = rows * (rows - 1) / 2 - 1 + place.y;
    const int column = sign * (2 * rows + 1) + place.x;
    return large_sign_lines.at(static_cast<std::size_t>(line)).at(static_cast<std::size_t>(column));
}

} // namespace sokotty::inline render
