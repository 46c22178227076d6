#pragma once
#include <string>
#include <string_view>

namespace sokotty {

/// Text in whatever encoding, as UTF-8. Throws Error if the library for that is missing.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

} // namespace sokotty
