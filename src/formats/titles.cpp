#include "formats/titles.h"

#include "formats/recording.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

bool is_semicolon_line(const Line& line) {
    return !line.in_comment && trimmed(line.text).starts_with(';');
}

bool is_nickname(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return text.size() > 1 && has_any(text.substr(0, 1), "'\"") && text.back() == text.front();
}

bool can_be_title(const Line& line) {
    return !line.in_comment && field_of(line).key.empty() && moves_after_title(line.text).empty();
}

/// The last lines in `gap` that have no spacing between them.
LineRange last_paragraph(const Lines& lines, LineRange gap) {
    LineRange paragraph{gap.end, gap.end};
    while (paragraph.end > gap.first && is_spacing(lines[paragraph.end - 1]))
        --paragraph.end;
    paragraph.first = paragraph.end;
    while (paragraph.first > gap.first && !is_spacing(lines[paragraph.first - 1]))
        --paragraph.first;
    return paragraph;
}

std::optional<std::size_t> last_title_field(const Lines& lines, LineRange range) {
    for (std::size_t at = range.end; at > range.first; --at) {
        if (field_of(lines[at - 1]).is("title"))
            return at - 1;
    }
    return std::nullopt;
}

/// The text above each board, and last the text after them all.
std::vector<LineRange> gaps_between(const std::vector<FoundBoard>& boards, std::size_t end) {
    std::vector<LineRange> gaps{{0, end}};
    for (const FoundBoard& board : boards) {
        gaps.back().end = board.lines.first;
        gaps.push_back({board.lines.end, end});
    }
    return gaps;
}

/// Empty unless a `Title:` stands just above every board and none follows the last.
std::vector<Lead> title_fields_above(const Lines& lines, const std::vector<LineRange>& gaps) {
    std::vector<Lead> leads;
    if (last_title_field(lines, gaps.back()))
        return {};
    for (std::size_t level = 0; level + 1 < gaps.size(); ++level) {
        const LineRange gap = gaps[level];
        const LineRange paragraph = last_paragraph(lines, gap);
        const std::optional<std::size_t> title = last_title_field(lines, paragraph);
        const bool touches_upper = level > 0 && paragraph.first == gap.first;
        if (!title || (touches_upper && paragraph.end < gap.end))
            return {};
        const bool after_author = !touches_upper && *title == paragraph.first + 1 &&
                                  field_of(lines[paragraph.first]).is("author");
        leads.push_back({after_author ? paragraph.first : *title, std::nullopt});
    }
    return leads;
}

/// Empty unless every board has a single `;` line directly under it.
std::vector<Lead> titles_below(const Lines& lines, const std::vector<LineRange>& gaps) {
    std::vector<Lead> leads;
    for (std::size_t level = 0; level + 1 < gaps.size(); ++level) {
        const LineRange below = gaps[level + 1];
        if (below.size() == 0 || !is_semicolon_line(lines[below.first]) ||
            !can_be_title(lines[below.first]) || title_text(lines[below.first].text).empty() ||
            (below.size() > 1 && is_semicolon_line(lines[below.first + 1])))
            return {};
        leads.push_back({gaps[level].end, below.first});
    }
    return leads;
}

Lead title_line_above(const Lines& lines, LineRange gap) {
    const LineRange paragraph = last_paragraph(lines, gap);
    if (paragraph.size() == 0 || !can_be_title(lines[paragraph.first]))
        return {gap.end, std::nullopt};
    const auto begin = lines.begin() + static_cast<std::ptrdiff_t>(paragraph.first);
    const auto end = lines.begin() + static_cast<std::ptrdiff_t>(paragraph.end);
    const bool nicknamed = paragraph.size() == 2 && is_nickname(*(end - 1));
    // Above the first board, such a block is the header of the file.
    const bool is_banner =
        gap.first > 0 && paragraph.end == gap.end && std::all_of(begin, end, is_semicolon_line);
    if (paragraph.size() == 1 || nicknamed || is_banner)
        return {paragraph.first, paragraph.first};
    return {gap.end, std::nullopt};
}

} // namespace

bool is_spacing(const Line& line) {
    if (line.in_comment)
        return false;
    const std::string_view text = trimmed(line.text);
    return text.empty() || text.starts_with("::") || text.starts_with("```") ||
           text.starts_with("~~~") ||
           (has_any(text.substr(0, 1), "~-=*_") &&
            text.find_first_not_of(text.front()) == std::string_view::npos);
}

Field field_of(const Line& line) {
    return line.in_comment ? Field{} : field_of(line.text);
}

bool is_level_field(const Field& field) {
    return field.is("title") || field.is("author") || field.is("boxorder") || field.is("goalorder");
}

std::string_view title_text(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with(';'))
        return line.substr(std::min(line.size(), line.find_first_not_of("; \t")));
    const std::size_t marks = line.find_first_not_of('#');
    return marks != std::string_view::npos && line[marks] == ' ' ? trimmed(line.substr(marks))
                                                                 : line;
}

std::vector<Lead> find_leads(const Lines& lines, const std::vector<FoundBoard>& boards) {
    const std::vector<LineRange> gaps = gaps_between(boards, lines.size());
    std::vector<Lead> leads = title_fields_above(lines, gaps);
    if (leads.empty())
        leads = titles_below(lines, gaps);
    while (leads.size() < boards.size())
        leads.push_back(title_line_above(lines, gaps[leads.size()]));
    return leads;
}

} // namespace sokotty::inline formats
