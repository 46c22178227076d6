// Lists of names, for messages.
#pragma once
#include <string>
#include <vector>

namespace sokotty {

/// "a", "a or b", "a, b or c".
[[nodiscard]] inline std::string one_of(const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (place > 0)
            text += place + 1 == names.size() ? " or " : ", ";
        text += names[place];
    }
    return text;
}

/// The `name` of each.
template <class Items>
[[nodiscard]] std::vector<std::string> names_in(const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.emplace_back(item.name);
    return names;
}

} // namespace sokotty
