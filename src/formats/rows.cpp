#include "formats/rows.h"

#include "formats/lines.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline formats {
namespace {

constexpr char unknown_sign = '?';

/// One sign for each character, however many bytes it has.
std::string standard_row(std::string_view written) {
    std::string row;
    for (std::size_t at = 0; at < written.size(); ++at) {
        const bool continues = (static_cast<unsigned char>(written[at]) & 0xC0U) == 0x80U;
        if (continues)
            continue;
        const char sign =
            written.substr(at).starts_with("\xC2\xA0") ? ' ' : standard_sign(written[at]);
        row += sign != 0 ? sign : unknown_sign;
    }
    return row;
}

std::string first_unknown_sign(const Rows& rows, bool only_in_reach) {
    const Plan plan = survey(rows);
    Point point;
    for (const std::string& row : rows) {
        for (const char sign : row) {
            if (sign == unknown_sign && (!only_in_reach || plan[point].ground == Ground::floor))
                return fmt::format("unknown character at {},{}", point.col, point.row);
            ++point.col;
        }
        point = {0, point.row + 1};
    }
    return "";
}

bool is_too_large(const Rows& rows) {
    const Extent extent = extent_of(rows);
    return std::max(extent.width, extent.height) > max_board_side;
}

/// Hexoban has the signs of Sokoban, with a gap after each and every other row shifted. So all
/// stand on one colour of a chequerboard, and the walls have holes.
bool is_hexoban(const Rows& rows) {
    if (rows.size() < 3 || rows.front().find("# #") == std::string::npos ||
        rows.back().find("# #") == std::string::npos)
        return false;
    const std::size_t colour = rows.front().find('#') % 2;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = (row + colour + 1) % 2; col < rows[row].size(); col += 2) {
            if (rows[row][col] != ' ')
                return false;
        }
    }
    return !is_closed(rows);
}

} // namespace

char standard_sign(char sign) {
    switch (sign) {
    case 'W': return '#';
    case '#':
    case '@':
    case '+':
    case '$':
    case '*':
    case '.': return sign;
    case ' ':
    case '-':
    case '_': return ' ';
    case 'p':
    case 'm': return '@';
    case 'P':
    case 'M': return '+';
    case 'b': return '$';
    case 'B': return '*';
    case 'o': return '.';
    default: return 0;
    }
}

void split_rows(std::string_view text, Rows& rows, const ReadContext& context) {
    constexpr std::size_t tab_width = 8;
    const auto count = [&](char sign) {
        return static_cast<std::size_t>(std::count(text.begin(), text.end(), sign));
    };
    context.count(Counted::lines, count('|'));
    context.count(Counted::signs, text.size() + (tab_width - 1) * count('\t'));
    if (text.ends_with('|'))
        text.remove_suffix(1);
    if (!has_any(text, "|\t")) {
        rows.emplace_back(text);
        return;
    }
    rows.emplace_back();
    for (const char sign : text) {
        if (sign == '|')
            rows.emplace_back();
        else if (sign == '\t')
            rows.back().append(tab_width - rows.back().size() % tab_width, ' ');
        else
            rows.back() += sign;
    }
}

Rows tidied(Rows rows) {
    std::size_t margin = std::string::npos;
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of(' ') + 1);
        margin = std::min(margin, row.find_first_not_of(' '));
    }
    for (std::string& row : rows)
        row.erase(0, margin);
    const auto is_drawn = [](const std::string& row) { return !row.empty(); };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), is_drawn).base(), rows.end());
    rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end(), is_drawn));
    return rows;
}

bool is_closed(const Rows& rows) {
    if (is_too_large(rows))
        return true;
    const Plan plan = survey(rows);
    bool closed = true;
    for_each_point(plan.extent(), [&](Point point) {
        const bool on_edge =
            point.col == 0 || point.row == 0 || !plan.contains({point.col + 1, point.row + 1});
        closed = closed && !(on_edge && plan[point].ground == Ground::floor);
    });
    return closed;
}

BoardOrProblem sokoban_board(const Rows& rows) {
    if (is_hexoban(rows))
        return {.problem = "a level of Hexoban, not of Sokoban: it is drawn for hexagons"};
    return Board::build(rows);
}

Level level_of(Rows written, const ReadContext& context) {
    bool has_unknown = false;
    for (std::string& row : written) {
        row = standard_row(row);
        has_unknown = has_unknown || has_any(row, {&unknown_sign, 1});
    }
    Level level{.rows = tidied(std::move(written))};
    context.count(Counted::squares, extent_of(level.rows).area());
    level.problem = sokoban_board(level.rows).problem;
    if (has_unknown) {
        const std::string unknown =
            is_too_large(level.rows) ? "" : first_unknown_sign(level.rows, level.problem.empty());
        if (!unknown.empty())
            level.problem = unknown;
        for (std::string& row : level.rows)
            std::replace(row.begin(), row.end(), unknown_sign, ' ');
        level.rows = tidied(std::move(level.rows));
    }
    return level;
}

void inherit_author(Level& level, const Collection& collection, const ReadContext& context) {
    if (!level.author.empty())
        return;
    context.count(Counted::signs, collection.author.size());
    level.author = collection.author;
}

} // namespace sokotty::inline formats
