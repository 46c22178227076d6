#include "screens/kit/key_line.h"

#include "cells/text.h"
#include "render/theme.h"
#include "screens/kit/keymap.h"

#include <algorithm>

namespace sokotty::inline screens::inline kit {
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

int width_of(const Reply& reply) {
    return text_width(reply.keys) + 1 + text_width(reply.label);
}

struct QuestionLayout {
    Rect sentence;
    std::vector<Rect> replies; ///< Empty for one that does not fit.
};

/// A long sentence gives up as much as half the row, so that the ways to answer stay in view.
QuestionLayout lay_out(const KeyQuestion& question, ScreenSize window) {
    Rect room = Rect{0, window.height - 1, window.width, 1}.inset(1, 0);
    int spare = room.width;
    for (const Reply& reply : question.replies)
        spare -= gap + width_of(reply);
    QuestionLayout layout;
    if (!question.sentence.empty()) {
        layout.sentence = cut_left(
            room, std::min(text_width(question.sentence), std::max(spare, room.width / 2)));
        cut_left(room, gap);
    }
    for (const Reply& reply : question.replies) {
        const bool fits = width_of(reply) <= room.width;
        layout.replies.push_back(cut_left(room, fits ? width_of(reply) : 0));
        cut_left(room, fits ? gap : 0);
    }
    return layout;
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

void draw_question(Canvas& canvas, const KeyQuestion& question) {
    const ScreenSize window = canvas.cells().size();
    canvas.cells().fill(canvas.cells().bounds().line(window.height - 1), {});
    const QuestionLayout layout = lay_out(question, window);
    canvas.write(layout.sentence, question.sentence, theme::strong);
    for (std::size_t number = 0; number < layout.replies.size(); ++number) {
        const Reply& reply = question.replies[number];
        canvas.write(layout.replies[number],
                     {{reply.keys, theme::key}, {' ' + reply.label, theme::dim}});
    }
}

std::optional<Key> reply_at(const KeyQuestion& question, ScreenSize window, ScreenPoint cell) {
    const QuestionLayout layout = lay_out(question, window);
    for (std::size_t number = 0; number < layout.replies.size(); ++number)
        if (layout.replies[number].contains(cell))
            return parse_key(question.replies[number].keys);
    return std::nullopt;
}

} // namespace sokotty::inline screens::inline kit
