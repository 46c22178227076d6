// Values as one column of text, given back exactly and without replaying a move.
//
// A list is a row of netstrings, "5:hello,". Saved data depends on this, so it never changes.
#pragma once
#include "formats/collection.h"

#include <string_view>

namespace sokotty::inline store {

[[nodiscard]] std::string pack_list(const std::vector<std::string>& items);
/// Stops at anything that is not a netstring.
[[nodiscard]] std::vector<std::string> unpack_list(std::string_view packed);

[[nodiscard]] std::string pack_level(const Level& level);
/// Text that is no packed level gives a level with a `problem`.
[[nodiscard]] Level unpack_level(std::string_view packed);

} // namespace sokotty::inline store
