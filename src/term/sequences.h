// The few things that are written past ncurses, which has no names for them.
#pragma once
#include "cells/screen_geometry.h"

#include <string>
#include <string_view>

namespace sokotty::term {

/// Presses, releases and drags, in the form that has no limit on columns.
constexpr std::string_view mouse_on = "\x1b[?1002h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1002l";
constexpr std::string_view paste_marks_on = "\x1b[?2004h";
constexpr std::string_view paste_marks_off = "\x1b[?2004l";
constexpr std::string_view focus_reports_on = "\x1b[?1004h";
constexpr std::string_view focus_reports_off = "\x1b[?1004l";
constexpr std::string_view cell_size_question = "\x1b[16t";
/// The terminal shows nothing of what comes between these until it has it all.
constexpr std::string_view begin_update = "\x1b[?2026h";
constexpr std::string_view end_update = "\x1b[?2026l";

/// Undoes everything, even from the middle of a frame. `leave_screen` is the entry's rmcup.
[[nodiscard]] std::string emergency_reset(std::string_view leave_screen);

[[nodiscard]] std::string cursor_to(ScreenPoint point);

/// For the terminal that tmux runs in. tmux passes on all of it or nothing: nothing without
/// `allow-passthrough`, in a hidden window, or while it has a redraw to make.
[[nodiscard]] std::string through_tmux(std::string_view bytes);

[[nodiscard]] std::string base64(std::string_view bytes);

/// OSC 52.
[[nodiscard]] std::string clipboard_offer(std::string_view text);

} // namespace sokotty::term
