#include "screens/common/help_rows.h"

#include "cells/text.h"
#include "core/letter_case.h"
#include "render/legend.h"
#include "screens/kit/widgets.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <utility>

namespace sokotty::inline screens::inline common {
namespace {

constexpr int keys_width = 16;
constexpr int narrowest_primer_column = 19;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> first_keys{{
    {"arrows", "move, push"},
    {"undo", "undo"},
    {"restart", "restart"},
    {"hint", "hint"},
    {"continue", "next level"},
    {"browse", "all levels"},
    {"next-skin", "other skin"},
    {"quit", "save and quit"},
}};

void add_paragraph(std::vector<HelpRow>& rows, const Sentence& words, int width) {
    for (std::vector<Span>& line : words.lines(width))
        rows.push_back({std::move(line)});
}

void add_legend(std::vector<HelpRow>& rows, std::size_t columns, int column_width) {
    std::vector<LegendEntry> legend = legend_of_pieces();
    for (LegendEntry& mark : legend_of_marks())
        legend.push_back(std::move(mark));
    for (std::size_t item = 0; item < legend.size(); ++item) {
        const bool has_gap = item == 0 || columns > 2; // A narrow page is long enough without.
        if (item % columns == 0)
            rows.resize(rows.size() + legend_square.height + (has_gap ? 1U : 0U));
        const auto first_row = rows.end() - legend_square.height;
        const Scene& scene = legend[item].scene;
        first_row->samples.push_back({static_cast<int>(item % columns) * column_width, scene});
        const int indent = scene.spots.extent().width * legend_square.width + 1;
        std::vector<std::string> label = wrapped(legend[item].meaning, column_width - indent - 1);
        label.resize(legend_square.height);
        for (auto row = first_row; const std::string& line : label)
            row++->spans.push_back({padded(padded("", indent) + line, column_width), {}});
    }
}

void add_first_keys(std::vector<HelpRow>& rows, const Keymap& keymap, std::size_t columns,
                    int column_width) {
    for (std::size_t item = 0; item < first_keys.size(); ++item) {
        if (item % columns == 0)
            rows.emplace_back();
        const std::string key = keymap.spelling(first_keys.at(item).first) + ' ';
        rows.back().spans.push_back({key, theme::key});
        rows.back().spans.push_back(
            {padded(first_keys.at(item).second, column_width - text_width(key)), {}});
    }
}

struct KeyHelp {
    std::string keys;
    std::string help;
    std::string name; ///< With its parameters. Empty for a gesture.
};

std::vector<KeyHelp> help_of(const Keymap& keymap, const ActionGroup& group) {
    std::vector<KeyHelp> all;
    for (const Keymap::Entry& entry : keymap.entries()) {
        if (entry.group != &group)
            continue;
        const Action& action = *entry.action;
        const std::vector<Key> keys = keymap.keys_for(action.name);
        const bool are_many = keys.size() > 3 && !action.presets.empty();
        all.push_back({are_many ? key_name(keys.front()) + " …" : key_names(keys),
                       std::string(action.help),
                       fmt::format(":{}{}{}", action.name, action.parameters.empty() ? "" : " ",
                                   action.parameters)});
    }
    for (const Gesture& gesture : group.gestures)
        all.push_back({std::string(gesture.what), std::string(gesture.help), {}});
    return all;
}

void add_key_help(std::vector<HelpRow>& rows, const KeyHelp& item, int width) {
    const std::string bare_name(split_word(item.name).first);
    const int left = std::min(keys_width, width * 2 / 5);
    std::vector<std::string> keys = wrapped(item.keys.empty() ? bare_name : item.keys, left - 1);
    std::vector<std::string> help = wrapped(item.help, width - left);
    keys.resize(std::max({keys.size(), help.size(), std::size_t{1}}));
    help.resize(keys.size());
    for (std::size_t line = 0; line < keys.size(); ++line)
        rows.push_back({{{padded(keys[line], left), theme::key}, {help[line], {}}}});

    const int room = width - left - text_width(help.back());
    for (const std::string& name : {item.name, item.keys.empty() ? std::string() : bare_name})
        if (text_width(name) < room)
            return rows.back().spans.push_back(
                {padded("", room - text_width(name)) + name, theme::dim});
}

} // namespace

std::vector<HelpRow> primer_rows(const Keymap& keymap, int width) {
    std::size_t columns = 4;
    while (columns > 1 && width < static_cast<int>(columns) * narrowest_primer_column)
        columns /= 2;
    const int column_width = width / static_cast<int>(columns);

    std::vector<HelpRow> rows;
    add_paragraph(rows,
                  "Push every box onto a goal. You can push one box at a time, and never pull. "
                  "With a mouse, click a box and then where it should go.",
                  width);
    add_legend(rows, columns, column_width);
    rows.emplace_back();
    add_first_keys(rows, keymap, columns, column_width);
    rows.emplace_back();
    add_paragraph(rows,
                  Sentence("✓", theme::success) + " marks a solved level, and " +
                      Sentence("★", star_style) +
                      " one where you matched the best known score without help.",
                  width);
    return rows;
}

std::vector<HelpRow> key_rows(const Keymap& keymap, std::string_view filter, int width) {
    std::vector<HelpRow> rows;
    const ActionGroup* group = nullptr;
    for (const Keymap::Entry& entry : keymap.entries()) {
        if (std::exchange(group, entry.group) == entry.group)
            continue;
        bool has_title = false;
        for (const KeyHelp& item : help_of(keymap, *group)) {
            if (!contains_ignoring_case(item.keys + ' ' + item.help + ' ' + item.name, filter))
                continue;
            if (!has_title && !rows.empty())
                rows.emplace_back();
            if (!std::exchange(has_title, true))
                rows.push_back({{{std::string(group->title), theme::strong}}});
            add_key_help(rows, item, width);
        }
    }
    return rows;
}

} // namespace sokotty::inline screens::inline common
