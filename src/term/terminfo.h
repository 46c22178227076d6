// The terminal's terminfo entry, and the private one made from it.
//
// Over SSH, TERM is xterm-256color whatever the terminal can do, and ncurses sends only the colours
// that its entry has. The private entry numbers colours as Color::code() does, so it serves every
// depth, and ncurses need not restart when a probe raises it.
#pragma once
#include "term/environment.h"

#include <string>

namespace sokotty::term {

struct TerminfoEntry {
    static constexpr const char* private_name = "sokotty-rgb";

    std::string name; ///< TERM, or empty if that has no entry and a built-in one stands in.
    EntryColors colors;
    bool is_ansi = false;     ///< It moves its cursor with CSI.
    std::string leave_screen; ///< Its rmcup.
    std::string private_form; ///< Compiled, as a value for TERMINFO.
};

/// Not while a terminal is open.
[[nodiscard]] TerminfoEntry load_entry(const std::string& term);

} // namespace sokotty::term
