// Bytes to text: uchardet names the encoding, and iconv converts.
#pragma once
#include <string>
#include <string_view>

namespace sokotty::inline sources {

[[nodiscard]] bool is_utf8(std::string_view bytes);

/// iconv converts from it on this system.
[[nodiscard]] bool is_known_encoding(const std::string& name);

/// Without an `encoding`, uchardet names that of bytes which are not UTF-8 already. A byte that
/// stands for nothing becomes U+FFFD.
[[nodiscard]] std::string to_utf8(std::string_view bytes, const std::string& encoding = "");

/// UTF-8 `text` in the encoding of `original`; unchanged if that would not read back the same.
[[nodiscard]] std::string encoded_like(std::string_view original, std::string text);

} // namespace sokotty::inline sources
