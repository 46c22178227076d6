// What can be known about a terminal without asking it.
#pragma once
#include "cells/color.h"

#include <string>

namespace sokotty::term {

struct Environment {
    std::string term;
    std::string colorterm;
    std::string locale; ///< The first that is set of LC_ALL, LC_CTYPE and LANG.
    bool no_color = false;
    bool in_tmux = false;
    bool in_screen = false;
    bool over_ssh = false;

    /// A vt100 or one of its family.
    [[nodiscard]] bool is_dec_terminal() const;
    [[nodiscard]] bool is_linux_console() const;
    [[nodiscard]] bool may_be_gnu_screen() const;
    /// The others have nothing to tell, and might print a question.
    [[nodiscard]] bool is_worth_asking() const { return !is_linux_console() && !is_dec_terminal(); }
};

[[nodiscard]] Environment read_environment();

/// What the terminfo entry says about colour.
struct EntryColors {
    int count = 0;
    bool direct = false;
};

struct DepthFinding {
    ColorDepth depth = ColorDepth::none;
    std::string reason;  ///< A clause, such as "NO_COLOR is set".
    bool settled = true; ///< Otherwise asking the terminal may raise it.
};

[[nodiscard]] DepthFinding depth_from(const Environment& environment, EntryColors colors);
[[nodiscard]] inline DepthFinding chosen_colors(ColorDepth depth) {
    return {depth, "you chose it"};
}

struct UnicodeFinding {
    bool unicode = false;
    std::string reason;
};

/// Sets the process's LC_CTYPE, which ncurses encodes by.
[[nodiscard]] UnicodeFinding adopt_locale(const Environment& environment);

} // namespace sokotty::term
