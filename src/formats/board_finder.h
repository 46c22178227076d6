// Picks the boards out of plain text, in any of the notations.
#pragma once
#include "formats/collection.h"
#include "formats/lines.h"

namespace sokotty::inline formats {

struct FoundBoard {
    LineRange lines;
    /// Standard and tidy rows, the notes beside them, and a problem only if a sign is unknown.
    Level level;
};

[[nodiscard]] std::vector<FoundBoard> find_boards(const Lines& lines, const ReadContext& context);

/// Beside other rows, `line` could be taken for one.
[[nodiscard]] bool could_be_row(std::string_view line);

} // namespace sokotty::inline formats
