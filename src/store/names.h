// Names as people type them.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace sokotty::inline store {

/// "a", "a or b", "a, b or c".
[[nodiscard]] std::string one_of(const std::vector<std::string>& names);

/// The `name` of each.
template <class Items>
[[nodiscard]] std::vector<std::string> names_in(const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.emplace_back(item.name);
    return names;
}

/// Whether one of the notes is "KEY: yes".
[[nodiscard]] bool says_yes(const std::vector<std::string>& notes, std::string_view key);

} // namespace sokotty::inline store
