#pragma once
#include "formats/collection.h"

#include <string_view>
#include <variant>

namespace sokotty::inline formats {

/// Levels (at least one, perhaps with a `problem`), or moves (at least one, not yet replayed).
using Pasted = std::variant<Collection, Moves>;

/// Moves may come with a title line or in a mail quote. Throws Error if the text is neither.
[[nodiscard]] Pasted read_pasted(std::string_view text);

} // namespace sokotty::inline formats
