#include "screens/kit/key_line.h"

#include "cells/text.h"
#include "render/theme.h"
#include "screens/kit/keymap.h"
#include "screens/kit/ui.h"

namespace sokotty {
namespace {

constexpr int gap = 2;

enum class End : std::uint8_t { left, right };

/// Takes its place off `room`, if there is enough.
void draw_hint(Canvas& canvas, Ui& ui, Rect& room, const KeyHint& hint, End end) {
    const bool is_action = ui.keymap().find(split_word(hint.command).first) != nullptr;
    if (!is_action && !hint.command.empty() && hint.command != "arrows")
        return;
    const std::string keys =
        hint.keys.empty() ? ui.keymap().spelling(hint.command) : std::string(hint.keys);
    const int width = text_width(keys) + 1 + text_width(hint.label);
    if (width > room.width)
        return;
    const auto cut = end == End::left ? cut_left : cut_right;
    const Rect place = cut(room, width);
    cut(room, gap);
    canvas.write(place, {{keys, theme::key}, {' ' + hint.label, theme::dim}});
    if (is_action)
        canvas.on_click(
            place, [&ui, command = std::string(hint.command)](ScreenPoint) { ui.run(command); });
}

} // namespace

void draw_key_line(Canvas& canvas, Ui& ui, const KeyLine& key_line) {
    Rect room = canvas.key_line();
    if (text_width(key_line.sentence.text) < room.width)
        cut_left(room, 1);
    if (!key_line.sentence.text.empty())
        cut_left(room, canvas.write(room, key_line.sentence.text, key_line.sentence.style) + gap);
    cut_right(room, 1);
    draw_hint(canvas, ui, room, {"help", "help"}, End::right);
    for (const KeyHint& hint : key_line.hints)
        draw_hint(canvas, ui, room, hint, End::left);
}

void draw_question(Canvas& canvas, std::string_view sentence) {
    const Rect line = canvas.cells().bounds().line(canvas.cells().size().height - 1);
    canvas.cells().fill(line, {});
    canvas.write(line.inset(1, 0), sentence, theme::key);
}

} // namespace sokotty
