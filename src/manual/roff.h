// The few pieces of man(7) markup that the page needs. All take plain text and escape it.
#pragma once
#include <string>
#include <string_view>

namespace sokotty::manual {

[[nodiscard]] std::string escaped(std::string_view text);

[[nodiscard]] std::string section(std::string_view title);
[[nodiscard]] std::string subsection(std::string_view title);

/// One for each line of `text`.
[[nodiscard]] std::string paragraphs(std::string_view text);

/// A term in bold, with its meaning indented beside or below it.
[[nodiscard]] std::string entry(std::string_view term, std::string_view meaning);

} // namespace sokotty::manual
