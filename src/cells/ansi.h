// A picture as lines of text, for commands that print and exit.
#pragma once
#include "cells/cell_buffer.h"
#include "cells/terminal.h"

#include <string>

namespace sokotty::inline cells {

/// Every line ends in the default style and a line feed, without trailing blanks. At depth `none`
/// there is no escape sequence at all. For `solid_blocks` see cheapest_form.
[[nodiscard]] std::string ansi_text(const CellBuffer& picture, Abilities abilities,
                                    bool solid_blocks = true);

} // namespace sokotty::inline cells
