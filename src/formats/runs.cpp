#include "formats/runs.h"

#include <algorithm>
#include <vector>

namespace sokotty::inline formats {
namespace {

/// Sizes stop growing here, so that the product of two cannot overflow.
constexpr std::uint64_t huge = std::uint64_t{1} << 31U;
constexpr std::size_t deepest_group = 100;

constexpr bool is_digit(char sign) {
    return sign >= '0' && sign <= '9';
}

/// Reads the digits at `at`, and leaves it after them. With none the count is 1.
std::uint64_t take_count(std::string_view text, std::size_t& at, std::size_t extra) {
    if (!is_digit(text[at]))
        return 1;
    std::uint64_t count = 0;
    for (; at < text.size() && is_digit(text[at]); ++at)
        count = std::min(huge, count * 10 + static_cast<std::uint64_t>(text[at] - '0'));
    return count + extra;
}

struct Group {
    std::uint64_t count;
    std::uint64_t size_before;
};

} // namespace

std::optional<std::size_t> expanded_size(std::string_view text, std::size_t extra) {
    if (std::none_of(text.begin(), text.end(),
                     [](char sign) { return is_digit(sign) || sign == '(' || sign == ')'; }))
        return text.size(); // As in most rows and lists of moves.
    std::vector<Group> groups;
    std::uint64_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ')') {
            if (groups.empty() || size == 0)
                return std::nullopt;
            size = std::min(huge, groups.back().size_before + groups.back().count * size);
            groups.pop_back();
            continue;
        }
        const std::uint64_t count = take_count(text, at, extra);
        if (count == 0 || at == text.size() || text[at] == ')' || groups.size() > deepest_group)
            return std::nullopt;
        if (text[at] == '(') {
            groups.push_back({count, size});
            size = 0;
        } else {
            size = std::min(huge, size + count);
        }
    }
    return groups.empty() ? std::optional<std::size_t>(size) : std::nullopt;
}

std::string expand_runs(std::string_view text, std::size_t extra) {
    std::vector<Group> groups;
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::uint64_t count = take_count(text, at, extra);
        if (text[at] == '(') {
            groups.push_back({count, result.size()});
        } else if (text[at] == ')') {
            const Group group = groups.back();
            groups.pop_back();
            const std::size_t size = result.size() - group.size_before;
            for (std::uint64_t copy = 1; copy < group.count; ++copy)
                result.append(result, group.size_before, size);
        } else if (count == 1) {
            result += text[at];
        } else {
            result.append(count, text[at]);
        }
    }
    return result;
}

std::string compress_runs(std::string_view text) {
    constexpr std::size_t longest_run = 99;
    std::string result;
    while (!text.empty()) {
        const std::string_view ahead = text.substr(0, longest_run);
        const std::size_t run = std::min(ahead.size(), ahead.find_first_not_of(text.front()));
        if (run < 3)
            result += text.substr(0, run);
        else
            result.append(std::to_string(run)).push_back(text.front());
        text.remove_prefix(run);
    }
    return result;
}

} // namespace sokotty::inline formats
