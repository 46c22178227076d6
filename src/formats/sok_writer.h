// The three formats that read_sok() reads. Text that it would mistake for something else is
// written so that it does not.
#pragma once
#include "formats/write.h"

namespace sokotty::inline formats {

[[nodiscard]] std::string board_text(const Rows& rows, Format format);

/// What follows the board. The author is left out if it is `set_author`.
[[nodiscard]] std::string level_details(const Level& level, std::string_view set_author,
                                        Format format, bool with_title);

/// `follows_text`: the last line before it could be taken for its title.
[[nodiscard]] std::string level_text(const Level& level, std::string_view set_author, Format format,
                                     bool follows_text);

[[nodiscard]] std::string write_sok(const Collection& collection, Format format);

} // namespace sokotty::inline formats
