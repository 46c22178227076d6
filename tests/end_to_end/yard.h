// A small level for the tests that run the real game.
#pragma once
#include "support/pty.h"

namespace sokotty::test {

constexpr std::string_view yard_solution = "rRR";

/// The options, with the level in the home as yard.sok.
inline PtyOptions with_yard(PtyOptions options = {}) {
    options.files["yard.sok"] = "#########\n"
                                "#       #\n"
                                "# @ $ . #\n"
                                "#       #\n"
                                "#########\n";
    return options;
}

inline std::vector<std::string> play_yard(std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), "yard.sok");
    return sokotty_command(std::move(flags));
}

/// Solves the yard by two clicks, where a square is `columns` wide. The cursor rests on the player.
inline void click_yard_solved(Pty& pty, int columns) {
    pty.wait_for_quiet();
    const ScreenPoint player = pty.screen().cursor();
    pty.click({player.x + 2 * columns, player.y});
    pty.click({player.x + 4 * columns, player.y});
    pty.wait_for("Solved");
}

inline bool shows_direct_color(const Emulator& screen) {
    for (int y = 0; y < screen.size().height; ++y)
        for (int x = 0; x < screen.size().width; ++x)
            if (screen.at({x, y}).style.background.is_direct())
                return true;
    return false;
}

} // namespace sokotty::test
