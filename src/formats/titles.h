// Which lines between two boards belong to the lower one, and which line is a level's title.
#pragma once
#include "formats/board_finder.h"

namespace sokotty::inline formats {

/// Blank, or only layout: a ruler, a Markdown fence, a `::` line.
[[nodiscard]] bool is_spacing(const Line& line);

/// The field of a line that is not in a comment.
[[nodiscard]] Field field_of(const Line& line);

/// One of those that a Level has a place for.
[[nodiscard]] bool is_level_field(const Field& field);

/// Without the marks of a `;` line or a Markdown heading.
[[nodiscard]] std::string_view title_text(std::string_view line);

struct LevelStart {
    std::size_t first = 0;            ///< The first line above the board that is its own.
    std::optional<std::size_t> title; ///< The title line, which may be under the board.
};

/// One for each board. Text that could be moves is taken for a title; the caller replays it.
[[nodiscard]] std::vector<LevelStart> find_level_starts(const Lines& lines,
                                                        const std::vector<FoundBoard>& boards);

} // namespace sokotty::inline formats
