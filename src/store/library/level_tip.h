#pragma once
#include "formats/collection.h"

#include <string>

namespace sokotty::inline store {

/// The text of the level's note "Tip: …", which speaks of its idea. Empty if it has none.
[[nodiscard]] std::string tip_of(const Level& level);

} // namespace sokotty::inline store
