// The few things that are written past ncurses, which has no names for them.
#pragma once
#include <string>
#include <string_view>

namespace sokotty::term {

/// Presses, releases and drags, in the form that has no limit on columns.
constexpr std::string_view mouse_on = "\x1b[?1002h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1002l";
constexpr std::string_view paste_marks_on = "\x1b[?2004h";
constexpr std::string_view paste_marks_off = "\x1b[?2004l";
/// The terminal shows nothing of what comes between these until it has it all.
constexpr std::string_view begin_update = "\x1b[?2026h";
constexpr std::string_view end_update = "\x1b[?2026l";

/// Undoes everything, even from the middle of a frame. `leave_screen` is the entry's rmcup.
[[nodiscard]] std::string emergency_reset(std::string_view leave_screen);

/// OSC 52.
[[nodiscard]] std::string clipboard_offer(std::string_view text);

} // namespace sokotty::term
