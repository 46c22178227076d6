// The three formats that read_sok() reads. Text that it would mistake for something else is
// written so that it does not.
#pragma once
#include "formats/write.h"

namespace sokotty::inline formats {

[[nodiscard]] std::string board_text(const Rows& rows, Format format);

/// What follows the board. The author is left out if it is `set_author`.
[[nodiscard]] std::string level_details(const Level& level, std::string_view set_author,
                                        Format format, bool with_title);

/// With a `number`, that stands in for a missing title line, so that no reader takes the text
/// before the level for one. A `Title:` field then gives the true title, or says that there is
/// none.
[[nodiscard]] std::string level_text(const Level& level, std::string_view set_author, Format format,
                                     std::optional<std::size_t> number);

[[nodiscard]] std::string write_sok(const Collection& collection, Format format);

} // namespace sokotty::inline formats
