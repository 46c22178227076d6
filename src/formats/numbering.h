// Numbered boxes, kept in the notes `boxorder` and `goalorder`.
#pragma once
#include "formats/collection.h"

namespace sokotty::inline formats {

/// Moves the two notes into `level.numbering`. If they do not fit each other, they stay notes.
void take_numbering(Level& level);

/// The two notes; none if nothing is numbered.
[[nodiscard]] std::vector<std::string> numbering_notes(const Numbering& numbering);

/// Empty, unless the level came with numbers that are ignored.
[[nodiscard]] std::string numbering_warning(const Level& level);

} // namespace sokotty::inline formats
