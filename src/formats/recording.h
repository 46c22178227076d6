// The lists of moves that stand under a level.
#pragma once
#include "formats/collection.h"
#include "formats/lines.h"

namespace sokotty::inline formats {

/// Made of the signs of moves, with a letter or a jump among them.
[[nodiscard]] bool is_move_line(std::string_view line);

/// Starts as the title of a list does: "Solution", "Best Solution", "SaveGame" and the like.
[[nodiscard]] bool names_recording(std::string_view line);

/// The moves of "Solution: uRRd"; empty for any other line.
[[nodiscard]] std::string_view moves_after_title(std::string_view line);

/// `Solution name:`, as JSoko has it, or `Snapshot name:`: the title of the list above.
[[nodiscard]] bool is_name_of_list(const Field& field);

/// A note under a solution, with the number of moves before its `*`.
inline constexpr std::string_view played_key = "Current position";

struct MoveLines {
    std::string text; ///< Joined, without spaces. Empty if no list starts there.
    std::size_t end = 0;
};

/// The list of moves that starts at the first line of `range`.
[[nodiscard]] MoveLines move_lines_at(const Lines& lines, LineRange range);

/// Replays `text` to find what kind of recording it is. `start` is empty if the level has a
/// problem.
[[nodiscard]] Recording recording_of(std::string text, const std::optional<Position>& start,
                                     const ReadContext& context);

struct RecordedLine {
    Moves moves;
    std::size_t played = 0; ///< Where play stands.
};

/// Reverse play is not checked against the board, and has no moves if it cannot be read.
[[nodiscard]] RecordedLine line_of(const Recording& recording);

/// Reverse play as SOK has it, with the steps before the first pull in brackets.
[[nodiscard]] std::string reverse_text(const RecordedLine& line);

} // namespace sokotty::inline formats
