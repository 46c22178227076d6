// Bracket markup: `[SetInfo]` and `[level=1]` blocks of fields, each board on one long line.
#pragma once
#include "formats/sok_reader.h"

namespace sokotty::inline formats {

[[nodiscard]] bool is_bracket(const Lines& lines);
[[nodiscard]] PlacedLevels read_bracket(const Lines& lines, const ReadContext& context);

[[nodiscard]] std::string bracket_level(const Level& level, std::size_t number,
                                        std::string_view set_author);
[[nodiscard]] std::string write_bracket(const Collection& collection);

} // namespace sokotty::inline formats
