#include "formats/paste.h"

#include "formats/move_text.h"
#include "formats/read.h"
#include "formats/recording.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

/// The list under a title such as "Solution", or else the longest: a word like "Dull" is one too.
std::string likeliest_moves(const Lines& lines) {
    std::string longest;
    bool titled = false;
    for (std::size_t at = 0; at < lines.size();) {
        titled = titled || names_recording(lines[at].text);
        MoveLines found = move_lines_at(lines, {at, lines.size()});
        if (titled && !found.text.empty())
            return std::move(found.text);
        at = found.text.empty() ? at + 1 : found.end;
        if (found.text.size() > longest.size())
            longest = std::move(found.text);
    }
    return longest;
}

bool is_all_moves(const Lines& lines) {
    return std::all_of(lines.begin(), lines.end(), [](const Line& line) {
        return is_move_line(line.text) || trimmed(line.text).empty();
    });
}

} // namespace

Pasted read_pasted(std::string_view text) {
    constexpr std::string_view name = "pasted text";
    if (Collection collection = find_levels(text, name); !collection.levels.empty())
        return collection;
    SourceTotals totals;
    const Lines lines = read_lines(text, {name, &totals});
    std::string letters;
    if (is_all_moves(lines)) {
        for (const Line& line : lines)
            letters += line.text;
    } else {
        letters = likeliest_moves(lines);
    }
    Moves moves = read_moves(letters);
    if (moves.empty())
        throw Error("the pasted text holds no level and no moves; copy a whole board, or LURD");
    return moves;
}

} // namespace sokotty::inline formats
