#include "formats/bracket.h"

#include "core/letter_case.h"
#include "formats/rows.h"
#include "formats/runs.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline formats {
namespace {

bool has_tag(const Line& line, std::string_view tag) {
    return !line.in_comment && starts_with_ignoring_case(trimmed(line.text), tag);
}

bool opens_level(const Line& line) {
    return has_tag(line, "[level]") || has_tag(line, "[level=") || has_tag(line, "[level =");
}

/// What a line break inside a row stands for.
struct LineBreak {
    std::string_view gap;
    bool drops_spaces = false; ///< Those at the end of the line are only padding.
};

/// The value of the `Level:` field at the start of `range`.
std::string joined_value(const Lines& lines, LineRange range, LineBreak wrap) {
    std::string_view first = lines[range.first].text;
    const std::size_t indent = std::min(first.size(), first.find(':') + 2);
    first.remove_prefix(first.find(':') + 1);
    std::string value(first.substr(first.starts_with(' ') ? 1 : 0));
    const auto rest = lines.begin() + static_cast<std::ptrdiff_t>(range.first) + 1;
    const auto end = lines.begin() + static_cast<std::ptrdiff_t>(range.end);
    const bool aligned = std::all_of(
        rest, end, [&](const Line& line) { return line.text.find_first_not_of(' ') >= indent; });
    for (auto line = rest; line != end; ++line) {
        if (trimmed(line->text).empty())
            continue;
        const std::string_view so_far = right_trimmed(value);
        const bool ends_row = so_far.empty() || so_far.ends_with('|');
        if (ends_row || wrap.drops_spaces)
            value.resize(so_far.size());
        if (!ends_row)
            value += wrap.gap;
        value.append(line->text, aligned ? indent : 0);
    }
    return std::string(right_trimmed(value));
}

std::vector<std::string> possible_values(const Lines& lines, LineRange range) {
    std::vector<std::string> values;
    for (const LineBreak wrap :
         {LineBreak{""}, LineBreak{" "}, LineBreak{"", true}, LineBreak{" ", true}}) {
        std::string value = joined_value(lines, range, wrap);
        if (std::find(values.begin(), values.end(), value) == values.end())
            values.push_back(std::move(value));
    }
    return values;
}

/// The program that made this markup writes each count one short, and forums swallow a space where
/// they wrap a line. Of the possible readings, the first that gives a sound level wins.
Level read_board(const Lines& lines, LineRange range, const ReadContext& context) {
    const std::vector<std::string> values = possible_values(lines, range);
    std::optional<Level> first;
    std::optional<Level> first_closed;
    for (const std::size_t extra : {0U, 1U}) {
        for (const std::string& value : values) {
            const std::optional<std::size_t> size = expanded_size(value, extra);
            if (size > max_line_squares && !first)
                context.fail(range.first, line_too_large);
            if (!size || *size > max_line_squares)
                continue;
            Rows rows;
            split_rows(expand_runs(value, extra), rows, context);
            const bool even = std::all_of(rows.begin(), rows.end(), [&](const std::string& row) {
                return row.size() == rows.front().size();
            });
            Level level = level_of(std::move(rows), context);
            const bool closed = level.problem.empty() && is_closed(level.rows);
            if (closed && even)
                return level;
            if (closed && !first_closed)
                first_closed = level;
            if (!first)
                first = std::move(level);
        }
    }
    return first_closed.value_or(
        first.value_or(Level{.problem = "a count in Level: has no square after it"}));
}

void add_field_note(std::vector<std::string>& notes, const Line& line) {
    if (!trimmed(line.text).empty())
        notes.emplace_back(trimmed(line.text));
}

bool is_author(const Field& field) {
    return field.is("author") || field.is("auther");
}

Level read_level(const Lines& lines, LineRange block, const ReadContext& context) {
    context.count(Counted::levels, 1);
    Level level{.problem = "no Level: field"};
    for (std::size_t at = block.first; at < block.end; ++at) {
        const Field field = field_of(lines[at].text);
        if (field.is("level")) {
            const std::size_t first = at;
            while (at + 1 < block.end && field_of(lines[at + 1].text).key.empty())
                ++at;
            Level board = read_board(lines, {first, at + 1}, context);
            level.rows = std::move(board.rows);
            level.problem = std::move(board.problem);
        } else if (is_author(field)) {
            level.author = field.value;
        } else if (field.is("title")) {
            level.title = field.value;
        } else {
            add_field_note(level.notes, lines[at]);
        }
    }
    return level;
}

/// Gives the line at which the block ends.
std::size_t read_set_info(const Lines& lines, std::size_t at, Collection& collection) {
    for (; at < lines.size() && !has_tag(lines[at], "[/setinfo]") && !opens_level(lines[at]);
         ++at) {
        const Field field = field_of(lines[at].text);
        if (field.is("set") || field.is("setname"))
            collection.title = field.value;
        else if (is_author(field))
            collection.author = field.value;
        else
            add_field_note(collection.notes, lines[at]);
    }
    return at;
}

/// The notes that this markup has a field for.
std::string known_fields(const std::vector<std::string>& notes) {
    std::string text;
    for (const std::string& note : notes) {
        const Field field = field_of(note);
        if (field.is("copyright"))
            text += fmt::format("Copyright: {}\n", one_line(field.value));
        else if (field.is("email") || field.is("e-mail"))
            text += fmt::format("Email: {}\n", one_line(field.value));
        else if (field.is("website") || field.is("homepage") || field.is("url"))
            text += fmt::format("Website: {}\n", one_line(field.value));
    }
    return text;
}

/// Any but a sound level goes without counts, which a reader could take for short ones.
std::string board_value(const Level& level) {
    const bool sound = (level.problem.empty() && is_closed(level.rows));
    const Plan plan = sound ? survey(level.rows) : Plan{};
    const auto width = static_cast<std::size_t>(extent_of(level.rows).width);
    std::string text;
    Point point;
    for (std::string row : level.rows) {
        row.resize(width, ' ');
        for (const char sign : row) {
            text += sign == ' ' && !(sound && plan[point].ground == Ground::floor) ? '-' : sign;
            ++point.col;
        }
        text += '|';
        point = {0, point.row + 1};
    }
    return sound ? compress_runs(text) : text;
}

} // namespace

bool is_bracket(const Lines& lines) {
    return std::any_of(std::find_if(lines.begin(), lines.end(), opens_level), lines.end(),
                       [](const Line& line) { return field_of(line.text).is("level"); });
}

PlacedLevels read_bracket(const Lines& lines, const ReadContext& context) {
    PlacedLevels result;
    Collection& collection = result.collection;
    for (std::size_t at = 0; at < lines.size();) {
        if (has_tag(lines[at], "[setinfo]")) {
            at = read_set_info(lines, at + 1, collection);
            continue;
        }
        const std::size_t first = at++;
        if (!opens_level(lines[first]))
            continue;
        while (at < lines.size() && !has_tag(lines[at], "[/level]") && !opens_level(lines[at]))
            ++at;
        if (at == lines.size() || opens_level(lines[at]))
            context.fail(first, "this [level] has no [/level]");
        collection.levels.push_back(read_level(lines, {first + 1, at}, context));
        inherit_author(collection.levels.back(), collection, context);
        result.places.push_back({{first, at + 1}, {first, at + 1}});
    }
    return result;
}

std::string bracket_level(const Level& level, std::size_t number, std::string_view set_author) {
    std::string text = fmt::format("[level={}]\n", number);
    if (!level.author.empty() && level.author != set_author)
        text += fmt::format("Author: {}\n", one_line(level.author));
    return text +
           fmt::format("{}Level: {}\n[/level]\n", known_fields(level.notes), board_value(level));
}

std::string write_bracket(const Collection& collection) {
    std::string text = "[SetInfo]\n";
    if (!collection.title.empty())
        text += fmt::format("Set: {}\n", one_line(collection.title));
    if (!collection.author.empty())
        text += fmt::format("Author: {}\n", one_line(collection.author));
    text += known_fields(collection.notes) + "[/SetInfo]\n";
    std::size_t number = 0;
    for (const Level& level : collection.levels)
        text += '\n' + bracket_level(level, ++number, collection.author);
    return text;
}

} // namespace sokotty::inline formats
