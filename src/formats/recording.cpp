#include "formats/recording.h"

#include "core/letter_case.h"
#include "core/replay.h"
#include "formats/limits.h"
#include "formats/move_text.h"
#include "formats/runs.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

constexpr std::string_view move_letters = "lurdLURD";

constexpr std::array<bool, 256> move_signs = [] {
    std::array<bool, 256> table{};
    for (const char sign : std::string_view("lurdLURD0123456789()[]<>* \t"))
        table[static_cast<unsigned char>(sign)] = true;
    return table;
}();

bool only_move_signs(std::string_view line) {
    return std::all_of(line.begin(), line.end(),
                       [](char sign) { return move_signs[static_cast<unsigned char>(sign)]; });
}

/// A wrapped list may end in a line with no letter.
bool continues_moves(const Line& line) {
    return !line.in_comment && only_move_signs(line.text) &&
           (has_any(line.text, move_letters) || has_any(line.text, ")]") ||
            trimmed(line.text) == "*");
}

/// Without blanks and the brackets of reverse play, which a count would repeat like moves.
std::string without_blanks_and_brackets(std::string text) {
    std::erase_if(text, [](char sign) {
        return sign == ' ' || sign == '\t' || sign == '[' || sign == ']' || sign == '<' ||
               sign == '>';
    });
    return text;
}

/// Requires bare text that read_moves() accepts.
std::optional<std::size_t> marked_place(std::string_view text, std::size_t moves) {
    if (!has_any(text, "*"))
        return std::nullopt;
    const std::size_t mark = expand_runs(text).find('*');
    return mark < moves ? std::optional(mark) : std::nullopt;
}

/// In moves: a replay starts from a copy of the position, and its result takes room.
std::size_t cost_of_starting(const std::optional<Position>& start) {
    return 100 + (start ? start->board().square_count() / 8 : 0);
}

} // namespace

bool is_move_line(std::string_view line) {
    return only_move_signs(line) &&
           (has_any(line, move_letters) || trimmed(line).starts_with("[]"));
}

bool names_recording(std::string_view line) {
    constexpr std::array words{"solution",  "best solution", "savegame",
                               "save game", "saved game",    "snapshot"};
    line.remove_prefix(std::min(line.size(), line.find_first_not_of("; \t")));
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
        return starts_with_ignoring_case(line, word);
    });
}

std::string_view moves_after_title(std::string_view line) {
    // The label may hold colons itself: "Solution (Moves: 3, Pushs: 2): rRR".
    std::size_t end = line.find_last_of(":=");
    if (end == std::string_view::npos || !is_move_line(line.substr(end + 1)))
        end = line.find(") ");
    if (end == std::string_view::npos || !is_move_line(line.substr(end + 1)))
        return {};
    const Field field = field_of(line);
    const bool is_label = names_recording(line) || field.is("moves") || field.is("lurd") ||
                          contains_ignoring_case(field.key, "solution");
    return is_label && !is_name_of_list(field) ? line.substr(end + 1) : std::string_view{};
}

bool is_name_of_list(const Field& field) {
    return field.is("solution name") || field.is("snapshot name");
}

MoveLines move_lines_at(const Lines& lines, LineRange range) {
    const Line& first = lines[range.first];
    if (first.in_comment)
        return {};
    MoveLines found{
        std::string(is_move_line(first.text) ? first.text : moves_after_title(first.text)),
        range.first + 1};
    if (found.text.empty())
        return {};
    for (; found.end < range.end && continues_moves(lines[found.end]); ++found.end)
        found.text += lines[found.end].text;
    std::erase_if(found.text, [](char sign) { return sign == ' ' || sign == '\t'; });
    return found;
}

Recording recording_of(std::string text, const std::optional<Position>& start,
                       const ReadContext& context) {
    using Kind = Recording::Kind;
    context.count(Counted::moves, cost_of_starting(start));
    const std::string signs = without_blanks_and_brackets(text);
    // Reverse play is charged for here too, though only line_of() writes it out.
    if (const std::size_t size = expanded_size(signs).value_or(0); start && size <= max_moves)
        context.count(Counted::moves, size);
    if (text.starts_with('[') || text.starts_with('<'))
        return {.kind = Kind::reverse, .text = std::move(text)};
    const auto illegal = [&](std::string problem) {
        return Recording{.kind = Kind::illegal, .text = text, .problem = std::move(problem)};
    };
    if (!start)
        return illegal("the level cannot be played");
    Moves given;
    try {
        given = read_moves(text);
    } catch (const Error& error) {
        return illegal(error.what());
    }
    Replay result = replay(*start, given);
    if (result.error)
        return illegal(*result.error);
    return {.kind = result.solves() ? Kind::solution : Kind::saved_game,
            .moves = std::move(result.moves),
            .played = marked_place(signs, given.size())};
}

RecordedLine line_of(const Recording& recording) {
    if (recording.kind != Recording::Kind::reverse)
        return {recording.moves, recording.played.value_or(recording.moves.size())};
    const std::string signs = without_blanks_and_brackets(recording.text);
    try {
        Moves moves = read_moves(signs);
        const std::size_t played = marked_place(signs, moves.size()).value_or(moves.size());
        return {std::move(moves), played};
    } catch (const Error&) {
        return {};
    }
}

std::string reverse_text(const RecordedLine& line) {
    std::string text = to_lurd(line.moves);
    if (line.played < line.moves.size())
        text.insert(line.played, "*");
    text.insert(std::min(text.find_first_of("LURD"), text.size()), "]");
    return '[' + text;
}

} // namespace sokotty::inline formats
