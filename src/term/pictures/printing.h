// Pictures among the lines that a command prints, where they scroll with the text.
#pragma once
#include "term/examination.h"

#include <iosfwd>

namespace sokotty::term {

/// Prints `lines` on the terminal that was examined; without a route for pictures, as half blocks.
/// With one, requires that they fit the window and leave it a spare row. See also ansi_text.
void print_lines(std::ostream& out, const CellBuffer& lines, const Examination& terminal,
                 bool solid_blocks = true);

} // namespace sokotty::term
