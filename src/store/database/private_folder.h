#pragma once
#include <string>
#include <system_error>

namespace sokotty::inline store {

/// Makes `folder` for its owner alone, with any parents. One that exists keeps its permissions.
[[nodiscard]] std::error_code make_private_folder(const std::string& folder);

} // namespace sokotty::inline store
