#pragma once
#include <string>

namespace sokotty::inline store {

/// Whether its extension is that of a picture that could be a skin.
[[nodiscard]] bool names_picture(const std::string& file_name);

} // namespace sokotty::inline store
