#include "cells/text.h"
#include "screens/kit/ui.h"
#include "screens/kit/widgets.h"
#include "screens/settings/settings_screen.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline settings {
namespace {

constexpr int widest_page = 120;
constexpr int name_width = 20;
constexpr int value_width = 18;
constexpr int source_width = 8;
constexpr int details_height = 4;
constexpr int narrowest_unwrapped = 72;

/// In the order of SettingLayer: for the list, and in full.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> sources{
    {{"", "the default"},
     {"file", "from config.toml"},
     {"chosen", "chosen in the game"},
     {"flag", "from the command line"}}};

const auto& source_of(SettingLayer layer) {
    return sources.at(static_cast<std::size_t>(layer));
}

} // namespace

void SettingsScreen::draw(Canvas& canvas) {
    Rect area = canvas.body();
    area = area.inset(std::max(area.width - widest_page, 0) / 2, 0);
    const int rows = details_height + (area.width < narrowest_unwrapped ? 2 : 0);
    const bool has_details = page_ != Page::mistakes && area.height >= 3 * rows;
    const Rect details = cut_bottom(area, has_details ? rows : 0);
    Rect inside = area.inset(1, 1);
    rows_in_view_ = inside.height;
    list();
    draw_frame(canvas, area,
               {.bottom_left = filter_.empty() ? "" : '/' + filter_,
                .bottom_right = cursor_.end_shown() < rows_.size() ? "more ↓" : ""},
               true);
    draw_tabs(canvas, area.line(0).inset(2, 0));
    if (page_ == Page::mistakes)
        return draw_mistakes(canvas, inside.inset(1, 0));
    if (rows_.empty())
        canvas.write(inside, " Nothing matches. Esc shows everything again.", theme::dim);
    for (std::size_t place = cursor_.first_shown(); place < cursor_.end_shown(); ++place)
        draw_row(canvas, cut_top(inside, 1), place);
    if (has_details)
        draw_details(canvas, details);
}

void SettingsScreen::draw_tabs(Canvas& canvas, Rect line) {
    const auto draw_tab = [&](Page page, const std::string& name, const Style& style) {
        const Rect tab = cut_left(line, text_width(name) + 2);
        canvas.write(tab, ' ' + name + ' ', page == page_ ? theme::chosen : style);
        canvas.on_click(tab, [this, page](ScreenPoint) { open_page(page); });
        cut_left(line, 1);
    };
    draw_tab(Page::settings, "Settings", theme::plain);
    draw_tab(Page::keys, "Keys", theme::plain);
    if (!mistakes_.empty())
        draw_tab(Page::mistakes, fmt::format("Mistakes in config.toml: {}", mistakes_.size()),
                 theme::warning);
}

void SettingsScreen::draw_row(Canvas& canvas, Rect line, std::size_t place) {
    const Row& row = rows_[place];
    if (row.is_heading()) {
        canvas.write(line.inset(1, 0), row.name, theme::key);
        return;
    }
    const bool is_chosen = place == cursor_.chosen();
    const auto style = [&](const Style& usual) { return is_chosen ? theme::chosen : usual; };
    const auto on_click = [&](Rect area, std::string_view command) {
        canvas.on_click(area, [this, place, command](ScreenPoint) {
            cursor_.choose(place);
            ui().run(command);
        });
    };
    draw_item(canvas, line, {}, {}, is_chosen);
    on_click(line, "");
    cut_left(line, 2);
    canvas.write(cut_left(line, std::min(name_width, line.width / 2)), row.name,
                 style(theme::plain));

    Rect value = cut_left(line, value_width);
    const Rect before = cut_left(value, 2);
    cut_right(value, 2);
    const int width = canvas.write(value, row.value.empty() ? "no key" : row.value,
                                   style(row.value.empty() ? theme::dim : theme::strong));
    on_click(value, "continue");
    if (is_chosen && row.setting) {
        const Rect after{value.x + width, value.y, 2, 1};
        canvas.write(before, "‹", theme::chosen);
        canvas.write(after, " ›", theme::chosen);
        on_click(before, "left");
        on_click(after, "right");
    }
    if (row.layer != SettingLayer::initial && line.width >= source_width)
        canvas.write_right(cut_right(line, source_width),
                           fmt::format("{} ", source_of(row.layer).first),
                           style({.foreground = theme::orange}));
    if (line.width >= value_width)
        canvas.write(line, row.help, style(theme::dim));
}

void SettingsScreen::draw_details(Canvas& canvas, Rect area) const {
    if (rows_.empty())
        return;
    const Row& row = rows_[cursor_.chosen()];
    Rect inside =
        draw_frame(canvas, area,
                   {.title = row.name, .top_right = std::string(source_of(row.layer).second)})
            .inset(1, 0);
    write_wrapped(canvas, inside, fmt::format("{}.", row.help));
    write_wrapped(canvas, inside,
                  {row.setting
                       ? fmt::format("Takes {}; the default is {}.", allowed_values(*row.setting),
                                     info_of(*row.setting).initial)
                       : fmt::format("Keys: {}. A change holds on every screen that has it.",
                                     row.value.empty() ? "none" : row.value),
                   theme::dim});
}

void SettingsScreen::draw_mistakes(Canvas& canvas, Rect area) {
    const std::string& path = settings_->config().path;
    std::vector<Span> lines;
    const auto add = [&](const std::string& text, const Style& style) {
        for (std::string& line : wrapped(text, area.width))
            lines.push_back({std::move(line), style});
    };
    add(path, theme::strong);
    for (const std::string& mistake : mistakes_) {
        lines.emplace_back();
        add(mistake.starts_with(path + ':') ? "line " + mistake.substr(path.size() + 1) : mistake,
            theme::warning);
    }
    mistakes_scroll_.shape(lines.size(), area.height);
    std::size_t number = mistakes_scroll_.top();
    for (; number < lines.size() && !area.empty(); ++number)
        canvas.write(cut_top(area, 1), {lines[number]});
    if (number < lines.size())
        canvas.write_right({area.x, area.y, area.width, 1}, " more ↓ ", theme::accent);
}

KeyLine SettingsScreen::key_line() {
    const KeyHint back{"cancel", "back"};
    const KeyHint search{"filter", "search"};
    const KeyHint restore{"default", "default"};
    if (page_ == Page::mistakes)
        return {{{"arrows", "scroll"}, {"next-page", "settings"}, back}};
    if (page_ == Page::settings)
        return {{{"continue", "change"}, restore, {"next-page", "keys"}, search, back}};
    return {{{"continue", "new key"},
             {"add-key", "add"},
             {"unbind", "none"},
             restore,
             search,
             back,
             {"next-page", mistakes_.empty() ? "settings" : "mistakes"}}};
}

} // namespace sokotty::inline screens::inline settings
