#include "formats/numbering.h"

#include "formats/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace sokotty::inline formats {
namespace {

constexpr Tag old_untagged = 99;

bool is_order(std::string_view note) {
    const Field field = field_of(note);
    return field.is("boxorder") || field.is("goalorder");
}

/// One tag for each of `count` things. Nothing if `text` is not a list of so many numbers.
std::optional<std::vector<Tag>> read_tags(std::string_view text, std::size_t count) {
    std::vector<Tag> tags;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t,", at)) != std::string_view::npos;) {
        Tag tag = untagged;
        const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), tag);
        if (error != std::errc{} || (tags.size() >= count && tag != untagged))
            return std::nullopt;
        tags.push_back(tag == old_untagged && count < old_untagged ? untagged : tag);
        at = static_cast<std::size_t>(end - text.data());
    }
    tags.resize(count, untagged);
    return tags;
}

std::size_t count_signs(const Rows& rows, std::string_view signs) {
    std::size_t count = 0;
    for (const std::string& row : rows)
        for (const char sign : signs)
            count += static_cast<std::size_t>(std::count(row.begin(), row.end(), sign));
    return count;
}

/// The notes that are `boxorder` or `goalorder`, outside comments.
std::vector<std::size_t> order_notes(const Level& level) {
    std::vector<std::size_t> places;
    if (std::none_of(level.notes.begin(), level.notes.end(), is_order))
        return places;
    const Lines lines = lines_of(level.notes);
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (!lines[at].in_comment && is_order(lines[at].text))
            places.push_back(at);
    }
    return places;
}

} // namespace

void take_numbering(Level& level) {
    const std::vector<std::size_t> places = order_notes(level);
    if (places.size() < 2)
        return;
    Field boxes = field_of(level.notes[places[0]]);
    Field goals = field_of(level.notes[places[1]]);
    if (boxes.is("goalorder"))
        std::swap(boxes, goals);
    auto box_tags = read_tags(boxes.value, count_signs(level.rows, "$*"));
    auto goal_tags = read_tags(goals.value, count_signs(level.rows, ".*+"));
    if (!box_tags || !goal_tags || !boxes.is("boxorder") || !goals.is("goalorder"))
        return;
    Numbering numbering{std::move(*box_tags), std::move(*goal_tags)};
    if (level.problem.empty() && !Board::build(level.rows, numbering).board)
        return;
    const auto is_tagged = [](const std::vector<Tag>& tags) {
        return std::any_of(tags.begin(), tags.end(), [](Tag tag) { return tag != untagged; });
    };
    if (is_tagged(numbering.boxes) || is_tagged(numbering.goals))
        level.numbering = std::move(numbering);
    for (const std::size_t place : {places[1], places[0]})
        level.notes.erase(level.notes.begin() + static_cast<std::ptrdiff_t>(place));
}

std::vector<std::string> numbering_notes(const Numbering& numbering) {
    if (numbering.empty())
        return {};
    return {fmt::format("boxorder: {}", fmt::join(numbering.boxes, " ")),
            fmt::format("goalorder: {}", fmt::join(numbering.goals, " "))};
}

std::string numbering_warning(const Level& level) {
    if (!level.numbering.empty() || order_notes(level).empty())
        return "";
    return "boxorder and goalorder do not match, so the numbers are ignored";
}

} // namespace sokotty::inline formats
