#pragma once
#include <concepts>
#include <string>
#include <string_view>

namespace sokotty {

/// "1 goal", "2 goals". Give `plural` where it takes more than an s.
template <std::integral Count>
[[nodiscard]] std::string counted(Count count, std::string_view noun,
                                  std::string_view plural = {}) {
    std::string text = std::to_string(count) + ' ';
    if (count != 1 && !plural.empty())
        return text.append(plural);
    return text.append(noun).append(count == 1 ? "" : "s");
}

} // namespace sokotty
