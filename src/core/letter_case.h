// Comparing UTF-8 text whatever the case of its letters, and however their accents are spelt.
#pragma once
#include <string>
#include <string_view>

namespace sokotty {

/// The same for texts that are equal in this sense. A byte that is not UTF-8 equals only itself.
[[nodiscard]] std::u32string case_folded(std::string_view text);

[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);
[[nodiscard]] bool starts_with_ignoring_case(std::string_view text, std::string_view start);
[[nodiscard]] bool contains_ignoring_case(std::string_view text, std::string_view part);

/// Changes only A to Z.
template <class Character>
[[nodiscard]] constexpr Character small_letter(Character letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<Character>(letter - 'A' + 'a') : letter;
}

} // namespace sokotty
