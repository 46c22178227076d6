// Changing one level of a file while the rest of its text stays as it was.
#pragma once
#include "formats/collection.h"

#include <string_view>

namespace sokotty::inline formats {

/// `text` with `level` in the place of level `index`, counted from 0. With no index it goes after
/// the last one, and `text` may be empty. Throws Error, starting with `name`, if there is no such
/// level, or if the others would not read back unchanged (as in a web page).
[[nodiscard]] std::string with_level(std::string_view text, std::string_view name,
                                     std::optional<std::size_t> index, const Level& level);

} // namespace sokotty::inline formats
