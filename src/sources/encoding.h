#pragma once
#include <string>
#include <string_view>

namespace sokotty::inline sources {

/// Valid UTF-8 with no NUL: neither an archive nor in need of to_utf8().
[[nodiscard]] bool is_utf8_text(std::string_view bytes);

/// Text in whatever encoding, as UTF-8. Throws Error if the library for that is missing.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

/// UTF-8 `text` in the encoding of `original`; unchanged if that would not read back the same.
[[nodiscard]] std::string encoded_like(std::string_view original, std::string text);

} // namespace sokotty::inline sources
