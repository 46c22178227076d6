#include "screens/kit/key_line.h"

#include "cells/text.h"
#include "render/theme.h"
#include "screens/kit/keymap.h"

#include <algorithm>

namespace sokotty::inline screens::inline kit {
namespace {

constexpr int gap = 2;

/// The room that is left in some rows. What does not fit gets an empty place.
class FreeRows {
public:
    explicit FreeRows(Rect area) {
        for (int row = 0; row < area.height; ++row)
            rows_.push_back(area.line(row));
    }

    Rect take_first(int width) {
        for (Rect& row : rows_)
            if (width <= row.width)
                return cut_with_gap(row, width, cut_left);
        return {};
    }
    Rect take_last(int width) {
        const bool fits = !rows_.empty() && width <= rows_.back().width;
        return fits ? cut_with_gap(rows_.back(), width, cut_right) : Rect{};
    }

private:
    static Rect cut_with_gap(Rect& row, int width, Rect (*cut)(Rect&, int)) {
        const Rect place = cut(row, width);
        cut(row, width > 0 ? gap : 0);
        return place;
    }

    std::vector<Rect> rows_;
};

bool is_way_out(const KeyHint& hint) {
    return hint.command == "cancel" || hint.command == "quit";
}

/// Returns the room for keys: the rows below the sentence, or else the rest of its last.
Rect draw_sentence(Canvas& canvas, Rect area, const Sentence& sentence) {
    if (area.height > 1 || text_width(sentence.text()) < area.width)
        cut_left(area, 1);
    Rect rest;
    for (const std::vector<Span>& line : sentence.lines(area.width, area.height)) {
        rest = cut_top(area, 1);
        cut_left(rest, canvas.write(rest, line) + gap);
    }
    Rect room = area.empty() ? rest : area;
    cut_right(room, 1);
    return room;
}

int width_of(const Reply& reply) {
    return text_width(reply.keys) + 1 + text_width(reply.label);
}

struct QuestionLayout {
    Rect sentence;
    std::vector<Rect> replies; ///< Empty for one that does not fit.
};

/// A long sentence gives up its last row, or as much as half of its only one, so that the ways to
/// answer stay in view.
QuestionLayout lay_out(const KeyQuestion& question, ScreenSize window) {
    Rect room = key_line_area(window).inset(1, 0);
    QuestionLayout layout;
    if (room.height > 1) {
        const auto lines = Sentence(question.sentence).lines(room.width, room.height - 1);
        layout.sentence = cut_top(room, static_cast<int>(lines.size()));
    } else if (!question.sentence.empty()) {
        int spare = room.width;
        for (const Reply& reply : question.replies)
            spare -= gap + width_of(reply);
        layout.sentence = cut_left(
            room, std::min(text_width(question.sentence), std::max(spare, room.width / 2)));
        cut_left(room, gap);
    }
    FreeRows rows(room);
    for (const Reply& reply : question.replies)
        layout.replies.push_back(rows.take_first(width_of(reply)));
    return layout;
}

} // namespace

Sentence hint_words(Ui& ui, const KeyHint& hint) {
    const bool is_action = ui.keymap().find(split_word(hint.command).first) != nullptr;
    if (!is_action && !hint.command.empty() && hint.command != "arrows")
        return {};
    return Sentence::key(hint.keys.empty() ? ui.keymap().spelling(hint.command)
                                           : std::string(hint.keys)) +
           Sentence(' ' + hint.label, theme::dim);
}

void run_on_click(Canvas& canvas, Ui& ui, Rect area, std::string_view command) {
    if (ui.keymap().find(split_word(command).first) != nullptr)
        canvas.on_click(area, [&ui, line = std::string(command)](ScreenPoint) { ui.run(line); });
}

void draw_key_line(Canvas& canvas, Ui& ui, const KeyLine& key_line) {
    canvas.cells().fill(canvas.key_line(), {});
    FreeRows rows(draw_sentence(canvas, canvas.key_line(), key_line.sentence));
    const auto draw_hint = [&](const KeyHint& hint, Rect (FreeRows::*take)(int)) {
        const Sentence words = hint_words(ui, hint);
        const Rect place = (rows.*take)(text_width(words.text()));
        canvas.write(place, words.spans());
        run_on_click(canvas, ui, place, hint.command);
    };
    draw_hint({"help", "help"}, &FreeRows::take_last);
    const auto way_out = std::ranges::find_if(key_line.hints, is_way_out);
    if (way_out != key_line.hints.end())
        draw_hint(*way_out, &FreeRows::take_last);
    else if (key_line.sentence.empty() || canvas.key_line().height > 1)
        draw_hint(ui.is_alone() ? KeyHint{"quit", "quit"} : KeyHint{"cancel", "back"},
                  &FreeRows::take_last);
    for (auto hint = key_line.hints.begin(); hint != key_line.hints.end(); ++hint)
        if (hint != way_out)
            draw_hint(*hint, &FreeRows::take_first);
}

void draw_question(Canvas& canvas, const KeyQuestion& question) {
    const ScreenSize window = canvas.cells().size();
    canvas.cells().fill(key_line_area(window), {});
    QuestionLayout layout = lay_out(question, window);
    write_wrapped(canvas, layout.sentence, {question.sentence, theme::strong});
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
