// All that can be found out about the terminal, for explaining it to its user.
#pragma once
#include "cells/terminal.h"
#include "term/terminfo.h"

namespace sokotty::term {

struct Examination {
    Environment environment;
    Entry entry;
    UnicodeFinding characters;
    DepthFinding colors;
    std::optional<ScreenSize> size;     ///< Nothing if the output is not a terminal.
    std::optional<Duration> round_trip; ///< Nothing if it was not asked, or did not answer.
    std::string name;
};

/// Finds out as the game does, but waits for the answers and leaves the screen alone. Unless
/// standard output is `on_terminal`, only the environment is read.
[[nodiscard]] Examination examine_terminal(bool on_terminal);

} // namespace sokotty::term
