// Paths that are typed at a prompt, with the user's home for `~`.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace sokotty::inline screens::inline kit {

[[nodiscard]] std::string path_from(std::string_view typed);
[[nodiscard]] std::vector<std::string> complete_file(std::string_view typed);

} // namespace sokotty::inline screens::inline kit
