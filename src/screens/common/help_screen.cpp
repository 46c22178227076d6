#include "screens/common/help_screen.h"

#include "cells/text.h"
#include "core/letter_case.h"
#include "screens/kit/ui.h"
#include "screens/kit/widgets.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline common {
namespace {

constexpr int keys_width = 15;
constexpr int column_width = 94;

std::string keys_text(const Keymap& keymap, const Action& action) {
    const std::vector<Key> keys = keymap.keys_for(action.name);
    if (keys.size() > 3 && !action.presets.empty())
        return key_name(keys.front()) + " …";
    return key_names(keys);
}

} // namespace

HelpScreen::HelpScreen(Ui& ui, const Keymap& keymap) : ListScreen(ui) {
    const std::vector<Keymap::Entry>& entries = keymap.entries();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const ActionGroup& group = *entry->group;
        const Action& action = *entry->action;
        if (entry == entries.begin() || entry[-1].group != &group)
            lines_.push_back({.help = std::string(group.title)});
        lines_.push_back({keys_text(keymap, action), std::string(action.help),
                          fmt::format(":{} {}", action.name, action.parameters)});
        if (entry + 1 == entries.end() || entry[1].group != &group)
            for (const Gesture& gesture : group.gestures)
                lines_.push_back({std::string(gesture.what), std::string(gesture.help)});
    }
}

ActionGroups HelpScreen::actions() const {
    return {&help_actions(), &list_actions()};
}

std::vector<HelpScreen::Line> HelpScreen::matching_lines() const {
    std::vector<Line> lines;
    const Line* heading = nullptr;
    for (const Line& line : lines_) {
        if (line.is_heading()) {
            heading = &line;
        } else if (contains_ignoring_case(line.keys + ' ' + line.help + ' ' + line.name, filter_)) {
            if (heading != nullptr && !lines.empty())
                lines.emplace_back();
            if (heading != nullptr)
                lines.push_back(*heading);
            heading = nullptr;
            lines.push_back(line);
        }
    }
    return lines;
}

void HelpScreen::draw(Canvas& canvas) {
    const std::vector<Line> lines = matching_lines();
    const Rect inside = canvas.body().inset(2, 1);
    const int columns = std::max(1, inside.width / column_width);
    const int room = inside.height * columns;
    scroll_.shape(lines.size(), room);
    const std::size_t end = std::min(lines.size(), scroll_.top() + static_cast<std::size_t>(room));
    draw_frame(canvas, canvas.body(),
               {.title = "Help",
                .top_right = filter_.empty() ? "" : '/' + filter_,
                .bottom_right = end < lines.size() ? "more ↓" : ""},
               true);
    if (lines.empty())
        canvas.write(inside, "Nothing matches. Esc shows everything again.", theme::dim);
    const int width = inside.width / columns;
    for (std::size_t number = scroll_.top(); number < end; ++number) {
        const int place = static_cast<int>(number - scroll_.top());
        draw_line(canvas,
                  {inside.x + place / inside.height * width, inside.y + place % inside.height,
                   columns > 1 ? width - 3 : width, 1},
                  lines[number]);
    }
}

void HelpScreen::draw_line(Canvas& canvas, Rect area, const Line& line) {
    if (line.is_heading()) {
        canvas.write(area, line.help, theme::strong);
        return;
    }
    const std::string_view bare_name = split_word(line.name).first;
    const bool has_key = !line.keys.empty();
    const Rect keys = cut_left(area, std::min(keys_width, area.width / 3));
    canvas.write(keys, has_key ? line.keys : bare_name, theme::key);
    cut_left(area, 1);
    cut_left(area, canvas.write(area, line.help) + 1);
    if (text_width(line.name) <= area.width + 1)
        canvas.write_right(area, line.name.substr(0, line.name.find_last_not_of(' ') + 1),
                           theme::dim);
    else if (has_key && text_width(bare_name) <= area.width)
        canvas.write_right(area, bare_name, theme::dim);
}

KeyLine HelpScreen::key_line() {
    return {
        {{"arrows", "scroll"}, {"page-down", "page"}, {"filter", "search"}, {"cancel", "back"}}};
}

bool HelpScreen::cancel() {
    const bool was_filtered = !filter_.empty();
    filter_.clear();
    return was_filtered;
}

void HelpScreen::search() {
    ui().ask(TextQuestion{.label = "/",
                          .on_change = [this](const std::string& text) { filter_ = text; },
                          .on_cancel = [this] { filter_.clear(); }});
}

const ActionGroup& help_actions() {
    static const ActionGroup group{"help",
                                   "Help",
                                   {{"filter", "/", "Search", call<&HelpScreen::search>},
                                    {"help", "? F1", "Close the help", call<&Screen::close>}}};
    return group;
}

} // namespace sokotty::inline screens::inline common
