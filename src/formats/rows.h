// From the signs of a board as written to its standard rows.
#pragma once
#include "formats/collection.h"
#include "formats/totals.h"

namespace sokotty::inline formats {

/// The most squares that one line with run lengths may stand for.
inline constexpr std::size_t max_line_squares = 1'000'000;
inline constexpr std::string_view line_too_large =
    "board too large: a line may stand for 1,000,000 squares at most";

/// What a sign of XSB and SOK stands for, or 0 if it is not one.
[[nodiscard]] char standard_sign(char sign);

/// Adds the rows of `text`, in which `|` ends a row and tab stops are eight apart.
void split_rows(std::string_view text, Rows& rows, const ReadContext& context);

/// Right-trimmed, with no blank margin.
[[nodiscard]] Rows tidied(Rows rows);

/// No player can reach the edge.
[[nodiscard]] bool is_closed(const Rows& rows);

/// As Board::build(), but a board of Hexoban is a problem too.
[[nodiscard]] BoardOrProblem sokoban_board(const Rows& rows);

/// The level of rows that may hold anything. An unknown sign is floor where the player cannot reach
/// it, and a problem where he can.
[[nodiscard]] Level level_of(Rows written, const ReadContext& context);

/// A level with no author of its own takes the collection's.
void inherit_author(Level& level, const Collection& collection, const ReadContext& context);

} // namespace sokotty::inline formats
