// Paths that are typed at a prompt, with the user's home for `~`.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace sokotty::inline screens::inline kit {

class Ui;

[[nodiscard]] std::string path_from(std::string_view typed);
/// For Action::complete.
[[nodiscard]] std::vector<std::string> complete_file(Ui& ui, std::string_view typed);

} // namespace sokotty::inline screens::inline kit
