// Small levels that the tests of the screens share.
#pragma once
#include "support/scripted_game.h"

namespace sokotty::test {

/// The player is on 1,2, the box on 2,2 and the goal on 5,1.
inline constexpr const char* one_box_room = "#######\n"
                                            "#    .#\n"
                                            "#@$   #\n"
                                            "#     #\n"
                                            "#######\n";
inline constexpr const char* one_box_solution = "RRRdrU";

/// Boxes on 2,2 and 4,2; goals on 6,1 and 6,3.
inline constexpr const char* two_box_room = "########\n"
                                            "#     .#\n"
                                            "#@$ $  #\n"
                                            "#     .#\n"
                                            "#      #\n"
                                            "########\n";

/// In the text view, with nothing moving by itself.
[[nodiscard]] inline Script still(std::string levels) {
    return {.levels = std::move(levels), .settings = {"view text", "animation off"}};
}

/// An open floor with the player in the top left corner, a box beside him and a goal far away.
[[nodiscard]] inline std::string hall(std::size_t width, std::size_t height) {
    std::vector<std::string> rows(height, '#' + std::string(width - 2, ' ') + '#');
    rows.front() = rows.back() = std::string(width, '#');
    rows[1][1] = '@';
    rows[2][2] = '$';
    rows[height - 3][width - 3] = '.';
    std::string text;
    for (const std::string& row : rows)
        text += row + '\n';
    return text;
}

} // namespace sokotty::test
