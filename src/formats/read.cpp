#include "formats/read.h"

#include "formats/bracket.h"
#include "formats/html.h"
#include "formats/slc.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

Collection read_plain(std::string_view text, const ReadContext& context) {
    const Lines lines = read_lines(text, context);
    return (is_bracket(lines) ? read_bracket(lines, context) : read_sok(lines, context)).collection;
}

bool names_its_format(std::string_view text) {
    const std::string_view first = take_line(text);
    return first.starts_with("::") || first == "[SetInfo]";
}

auto playable_count(const Collection& collection) {
    return std::pair(std::count_if(collection.levels.begin(), collection.levels.end(),
                                   [](const Level& level) { return level.problem.empty(); }),
                     !collection.levels.empty());
}

/// A level file may have a `<br>` in a note, and would lose its spaces if it were read as a page.
Collection read_tagged(std::string_view text, const ReadContext& context) {
    Collection page = read_plain(html_to_text(text, context), context);
    if (trimmed(text).starts_with('<') && !page.levels.empty())
        return page;
    Collection plain = read_plain(text, context);
    const bool closes_tags = text.find("</") != std::string_view::npos;
    const bool is_page = playable_count(page) == playable_count(plain)
                             ? closes_tags
                             : playable_count(page) > playable_count(plain);
    return is_page ? std::move(page) : std::move(plain);
}

} // namespace

Collection find_levels(std::string_view text, const ReadContext& context) {
    if (is_slc(text))
        return read_slc(text, XmlEncoding::utf8, context);
    if (text.starts_with(byte_order_mark))
        text.remove_prefix(byte_order_mark.size());
    const bool is_tagged = !names_its_format(text) && has_html_tags(text);
    return is_tagged ? read_tagged(text, context) : read_plain(text, context);
}

Collection find_levels(std::string_view text, std::string_view name) {
    SourceTotals totals;
    return find_levels(text, ReadContext{name, &totals});
}

std::string no_level_in(std::string_view name) {
    return std::string(name) + ": no level found";
}

Collection read_levels(std::string_view text, std::string_view name) {
    Collection collection = find_levels(text, name);
    if (collection.levels.empty())
        throw Error(no_level_in(name));
    return collection;
}

} // namespace sokotty::inline formats
