#pragma once
#include <string>
#include <vector>

namespace sokotty::inline app {

/// `title` in at most `width` columns. It loses its end, or else its start, so as to keep the word
/// that tells it from the most alike of `others`: "…level 123".
[[nodiscard]] std::string telling_caption(const std::string& title,
                                          const std::vector<std::string>& others, int width);

} // namespace sokotty::inline app
