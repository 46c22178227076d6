// The parts that make all screens look like one program.
#pragma once
#include "render/theme.h"
#include "screens/kit/canvas.h"

namespace sokotty::inline screens::inline kit {

inline constexpr Style star_style{.foreground = theme::orange, .bold = true};

/// Cut, or filled with spaces, to `width` columns.
[[nodiscard]] std::string padded(std::string_view text, int width);

/// Texts set in a frame's border.
struct FrameText {
    std::string title;
    std::string top_right = {};
    std::string bottom_left = {};
    std::string bottom_right = {};
};

/// Draws a rounded frame, in the accent colour if it has the focus, and returns its inside.
Rect draw_frame(Canvas& canvas, Rect area, const FrameText& text, bool focused = false);

/// A mode badge, `left` after it, and `right` if there is room. Returns the room between them.
Rect draw_status(Canvas& canvas, Rect line, std::string_view badge, const std::vector<Span>& left,
                 std::string_view right = {});

/// A dim name on the left, and its value on the right.
void draw_fact(Canvas& canvas, Rect line, std::string_view name, std::string_view value,
               const Style& style = {});

/// One line of a list. The chosen one is marked, and highlighted if the list has the focus.
void draw_item(Canvas& canvas, Rect line, std::string_view left, std::string_view right,
               bool chosen, bool focused = true);

/// "━━━╸────". `fraction` runs from 0 to 1.
[[nodiscard]] std::vector<Span> progress_bar(double fraction, int width);

/// The same as one text, for a sentence. It is also readable in ASCII.
[[nodiscard]] std::string progress_text(double fraction, int width = 10);

} // namespace sokotty::inline screens::inline kit
