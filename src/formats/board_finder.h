// Picks the boards out of plain text, in any of the notations.
#pragma once
#include "core/plan.h"
#include "formats/lines.h"

namespace sokotty::inline formats {

struct FoundBoard {
    LineRange lines;
    Rows rows; ///< Standard and tidy, but not yet checked.
};

[[nodiscard]] std::vector<FoundBoard> find_boards(const Lines& lines, const TextOrigin& origin);

/// Beside other rows, `line` could be taken for one.
[[nodiscard]] bool could_be_row(std::string_view line);

} // namespace sokotty::inline formats
