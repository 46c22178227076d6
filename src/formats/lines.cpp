#include "formats/lines.h"

#include "core/letter_case.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

constexpr bool is_space(char sign) {
    return sign == ' ' || (sign >= '\t' && sign <= '\r');
}

constexpr bool is_letter(char sign) {
    return small_letter(sign) >= 'a' && small_letter(sign) <= 'z';
}

std::string_view unquoted(std::string_view line) {
    if (!has_any(line, ">"))
        return line;
    const std::size_t mark = line.substr(0, line.find_first_not_of("> ")).rfind('>');
    return mark == std::string_view::npos ? line : line.substr(mark + 1);
}

std::string cleaned(std::string_view line) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    if (line.starts_with(byte_order_mark))
        line.remove_prefix(byte_order_mark.size());
    if (!has_any(line, "\xC2\x1A\f"))
        return std::string(unquoted(line));
    std::string text(line);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == no_break_space[0] && line.substr(at).starts_with(no_break_space)) {
            text[kept++] = ' ';
            ++at;
        } else if (line[at] != '\x1A' && line[at] != '\f') {
            text[kept++] = line[at];
        }
    }
    text.resize(kept);
    return text.erase(0, text.size() - unquoted(text).size());
}

std::size_t count_lines(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); take_line(text))
        ++count;
    return count;
}

void mark_comments(Lines& lines) {
    std::size_t opened = lines.size();
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const Field field = field_of(lines[at].text);
        if (field.is("comment") && field.value.empty()) {
            opened = at;
        } else if (opened < at && (field.is("comment-end") || field.is("comment_end"))) {
            for (std::size_t inside = opened; inside <= at; ++inside)
                lines[inside].in_comment = true;
            opened = lines.size();
        }
    }
}

} // namespace

std::string_view right_trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    return right_trimmed(text);
}

bool has_any(std::string_view text, std::string_view signs) {
    return std::any_of(signs.begin(), signs.end(),
                       [&](char sign) { return text.find(sign) != std::string_view::npos; });
}

std::string one_line(std::string_view text) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](char sign) { return static_cast<unsigned char>(sign) < ' '; },
        ' ');
    return std::string(trimmed(line));
}

std::string_view take_line(std::string_view& text) {
    const auto size = static_cast<std::size_t>(
        std::find_if(text.begin(), text.end(),
                     [](char sign) { return sign == '\n' || sign == '\r'; }) -
        text.begin());
    const std::string_view line = text.substr(0, size);
    text.remove_prefix(size);
    // CR CR LF is what two conversions to DOS line ends leave.
    for (const std::string_view end : {"\n", "\r\n", "\r\r\n", "\r"}) {
        if (text.starts_with(end)) {
            text.remove_prefix(end.size());
            break;
        }
    }
    return line;
}

Field field_of(std::string_view line) {
    constexpr std::size_t longest_key = 32;
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
        return {};
    const std::size_t start = line.find_first_not_of("; \t");
    const std::string_view key = right_trimmed(line.substr(start, colon - start));
    const bool is_key = !key.empty() && key.size() <= longest_key && is_letter(key.front()) &&
                        std::all_of(key.begin(), key.end(), [](char sign) {
                            return is_letter(sign) || has_any(" -_'", {&sign, 1});
                        });
    return is_key ? Field{key, trimmed(line.substr(colon + 1))} : Field{};
}

Lines read_lines(std::string_view text, const ReadContext& context) {
    if (text.find('\0') != std::string_view::npos) {
        std::string without_nul(text);
        std::erase(without_nul, '\0');
        return read_lines(without_nul, context);
    }
    const std::size_t count = count_lines(text);
    context.count(Counted::lines, count);
    Lines lines;
    lines.reserve(count);
    while (!text.empty())
        lines.push_back({cleaned(take_line(text))});
    mark_comments(lines);
    return lines;
}

Lines lines_of(const std::vector<std::string>& notes) {
    Lines lines;
    lines.reserve(notes.size());
    for (const std::string& note : notes)
        lines.push_back({cleaned(note)});
    mark_comments(lines);
    return lines;
}

} // namespace sokotty::inline formats
