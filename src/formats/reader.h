// What read.h does, for a caller that reads several files under one budget.
#pragma once
#include "formats/budget.h"
#include "formats/collection.h"

namespace sokotty {

[[nodiscard]] Collection find_levels(std::string_view text, const TextOrigin& origin);

/// The message for a source in which find_levels() found none.
[[nodiscard]] std::string no_level_in(std::string_view name);

} // namespace sokotty
