// Text to levels. The content decides the format; docs/levels.md gives the rules.
#pragma once
#include "formats/collection.h"

#include <string_view>

namespace sokotty::inline formats {

struct ReadContext;

/// Reads UTF-8 text in any format: XSB, SOK, RLE, SLC, bracket markup, HTML, mail, Markdown.
/// A bad level gets a `problem`. Text with no level gives a collection with none. Throws Error,
/// starting with `name`, if the text is broken as a whole or passes a limit.
[[nodiscard]] Collection find_levels(std::string_view text, std::string_view name);

/// The same for one of several files that count toward the same totals.
[[nodiscard]] Collection find_levels(std::string_view text, const ReadContext& context);

/// The message for a source in which find_levels() found none.
[[nodiscard]] std::string no_level_in(std::string_view name);

/// As find_levels(), but text with no level is an Error too.
[[nodiscard]] Collection read_levels(std::string_view text, std::string_view name);

} // namespace sokotty::inline formats
