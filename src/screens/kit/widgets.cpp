#include "screens/kit/widgets.h"

#include "cells/text.h"

namespace sokotty::inline screens::inline kit {
namespace {

std::string repeated(std::string_view glyph, int count) {
    std::string text;
    for (int done = 0; done < count; ++done)
        text += glyph;
    return text;
}

int share_of(int width, double fraction) {
    return std::clamp(static_cast<int>(fraction * width), 0, std::max(width, 0));
}

void draw_border_texts(Canvas& canvas, Rect line, const Span& left, const Span& right) {
    Rect room = line.inset(2, 0);
    if (!right.text.empty() && text_width(right.text) + 2 <= room.width / 2 + 8)
        cut_right(room, canvas.write_right(room, ' ' + right.text + ' ', right.style) + 1);
    if (!left.text.empty() && room.width > 3)
        canvas.write(room, ' ' + shortened(left.text, room.width - 2) + ' ', left.style);
}

} // namespace

std::string padded(std::string_view text, int width) {
    const std::string cut = shortened(text, width);
    return cut + repeated(" ", width - text_width(cut));
}

Rect draw_frame(Canvas& canvas, Rect area, const FrameText& text, bool focused) {
    if (area.width < 2 || area.height < 2)
        return area;
    const Style style = focused ? theme::accent : theme::dim;
    const Rect top = area.line(0);
    const Rect bottom = area.line(area.height - 1);
    CellBuffer& cells = canvas.cells();
    cells.fill({area.x, area.y, 1, area.height}, {U'│', style});
    cells.fill({area.right() - 1, area.y, 1, area.height}, {U'│', style});
    cells.fill(top, {U'─', style});
    cells.fill(bottom, {U'─', style});
    cells.put({area.x, top.y}, {U'╭', style});
    cells.put({area.right() - 1, top.y}, {U'╮', style});
    cells.put({area.x, bottom.y}, {U'╰', style});
    cells.put({area.right() - 1, bottom.y}, {U'╯', style});
    draw_border_texts(canvas, top, {text.title, theme::strong}, {text.top_right, style});
    draw_border_texts(canvas, bottom, {text.bottom_left, style}, {text.bottom_right, style});
    return area.inset(1, 1);
}

Rect draw_status(Canvas& canvas, Rect line, std::string_view badge, const std::vector<Span>& left,
                 std::string_view right) {
    constexpr int narrowest_with_badge = 50;
    constexpr int narrowest_right = 8;
    if (line.width >= narrowest_with_badge)
        cut_left(line, canvas.write(line, ' ' + std::string(badge) + ' ', theme::chosen) + 2);
    cut_left(line, canvas.write(line, left) + 2);
    cut_right(line, 1);
    if (!right.empty() && line.width >= narrowest_right)
        cut_right(line, canvas.write_right(line, right, theme::dim) + 1);
    return line;
}

void draw_fact(Canvas& canvas, Rect line, std::string_view name, std::string_view value,
               const Style& style) {
    cut_right(line, canvas.write_right(line, value, style) + 1);
    canvas.write(line, name, theme::dim);
}

void draw_item(Canvas& canvas, Rect line, std::string_view left, std::string_view right,
               bool chosen, bool focused) {
    const bool lit = chosen && focused;
    const Style style = lit ? theme::chosen : Style{.bold = chosen};
    canvas.cells().fill(line, {U' ', style});
    canvas.write(cut_left(line, 1), chosen ? "▸" : "", style);
    cut_right(line, 1);
    if (!right.empty())
        cut_right(line, canvas.write_right(line, right, lit ? style : theme::dim) + 1);
    canvas.write(line, left, style);
}

std::vector<Span> progress_bar(double fraction, int width) {
    const int done = share_of(width, fraction);
    const bool has_begun = done == 0 && fraction > 0 && width > 0;
    return {{has_begun ? "╸" : repeated("━", done), theme::accent},
            {repeated("─", width - done - (has_begun ? 1 : 0)), theme::dim}};
}

std::string progress_text(double fraction, int width) {
    const int done = share_of(width, fraction);
    return repeated("■", done) + repeated("□", width - done);
}

} // namespace sokotty::inline screens::inline kit
