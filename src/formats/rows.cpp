#include "formats/rows.h"

#include "formats/lines.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline formats {
namespace {

constexpr char strange = '?';

/// One sign for each character, however many bytes it has.
std::string standard_row(std::string_view written) {
    std::string row;
    for (std::size_t at = 0; at < written.size(); ++at) {
        const bool continues = (static_cast<unsigned char>(written[at]) & 0xC0U) == 0x80U;
        if (continues)
            continue;
        const char sign =
            written.substr(at).starts_with("\xC2\xA0") ? ' ' : standard_sign(written[at]);
        row += sign != 0 ? sign : strange;
    }
    return row;
}

std::string strange_sign_in_reach(const Rows& rows) {
    const Plan plan = survey(rows);
    Point point;
    for (const std::string& row : rows) {
        for (const char sign : row) {
            if (sign == strange && plan[point].ground == Ground::floor)
                return fmt::format("unknown character at {},{}", point.col, point.row);
            ++point.col;
        }
        point = {0, point.row + 1};
    }
    return "";
}

} // namespace

char standard_sign(char sign) {
    switch (sign) {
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

void split_rows(std::string_view text, Rows& rows, const TextOrigin& origin) {
    constexpr std::size_t tab_width = 8;
    const auto count = [&](char sign) {
        return static_cast<std::size_t>(std::count(text.begin(), text.end(), sign));
    };
    origin.spend(Cost::lines, count('|'));
    origin.spend(Cost::signs, text.size() + (tab_width - 1) * count('\t'));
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

Level level_of(Rows written, const TextOrigin& origin) {
    bool is_strange = false;
    for (std::string& row : written) {
        row = standard_row(row);
        is_strange = is_strange || has_any(row, {&strange, 1});
    }
    Level level{.rows = tidied(std::move(written))};
    origin.spend(Cost::squares, extent_of(level.rows).area());
    level.problem = Board::build(level.rows).problem;
    if (is_strange) {
        if (const Extent extent = extent_of(level.rows);
            std::max(extent.width, extent.height) <= max_board_side) {
            if (std::string problem = strange_sign_in_reach(level.rows); !problem.empty())
                level.problem = std::move(problem);
        }
        for (std::string& row : level.rows)
            std::replace(row.begin(), row.end(), strange, ' ');
        level.rows = tidied(std::move(level.rows));
    }
    return level;
}

void inherit_author(Level& level, const Collection& collection, const TextOrigin& origin) {
    if (!level.author.empty())
        return;
    origin.spend(Cost::signs, collection.author.size());
    level.author = collection.author;
}

} // namespace sokotty::inline formats
