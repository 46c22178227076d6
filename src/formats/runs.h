// Run lengths, in rows and in moves alike: `3#2(-$)` is `###-$-$`.
#pragma once
#include <optional>
#include <string>
#include <string_view>

namespace sokotty::inline formats {

/// The size of `text` written out, or a huge number if that does not fit. Nothing if a count
/// dangles or is 0, or a parenthesis is unmatched. `extra` is added to every count.
[[nodiscard]] std::optional<std::size_t> expanded_size(std::string_view text,
                                                       std::size_t extra = 0);

/// Requires an expanded_size() that is small enough.
[[nodiscard]] std::string expand_runs(std::string_view text, std::size_t extra = 0);

/// Counts runs of three and more, up to 99 at a time.
[[nodiscard]] std::string compress_runs(std::string_view text);

} // namespace sokotty::inline formats
