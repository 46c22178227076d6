// Paths as people type them, or drop them on a terminal, where no shell helps.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace sokotty::inline app {

/// Without margins or quotes, and with `user_home` for a first `~`.
[[nodiscard]] std::string typed_path(std::string_view typed, const std::string& user_home);

/// The ways to finish `typed`, each as the whole text. Folders end in a slash, and hidden files
/// are offered only after a dot.
[[nodiscard]] std::vector<std::string> complete_path(std::string_view typed,
                                                     const std::string& user_home);

} // namespace sokotty::inline app
