// One reader for XSB, SOK and RLE, and for levels in mail and Markdown.
#pragma once
#include "formats/collection.h"
#include "formats/lines.h"

namespace sokotty::inline formats {

struct LevelPlace {
    LineRange whole; ///< From its title to its last note.
    LineRange board;
};

struct PlacedLevels {
    Collection collection;
    std::vector<LevelPlace> places; ///< One for each level.
};

[[nodiscard]] PlacedLevels read_sok(const Lines& lines, const ReadContext& context);

} // namespace sokotty::inline formats
