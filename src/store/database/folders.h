#pragma once
#include <string>
#include <system_error>

namespace sokotty::inline store {

/// Makes `folder` for its owner alone, with any parents. One that exists keeps its permissions.
[[nodiscard]] std::error_code make_private_folder(const std::string& folder);

/// Whether the file system is known to be one that no other machine has mounted.
[[nodiscard]] bool is_on_local_disk(const std::string& path);

} // namespace sokotty::inline store
