#include "formats/sok_reader.h"

#include "core/letter_case.h"
#include "formats/numbering.h"
#include "formats/recording.h"
#include "formats/rows.h"
#include "formats/titles.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace sokotty::inline formats {
namespace {

using Notes = std::vector<std::string>;

/// Keeps one blank line between paragraphs.
void add_note(Notes& notes, const Line& line) {
    if (!is_spacing(line))
        notes.emplace_back(right_trimmed(line.text));
    else if (!notes.empty() && !notes.back().empty())
        notes.emplace_back();
}

bool is_only_digits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

void trim_notes(Notes& notes) {
    const auto is_text = [](const std::string& note) { return !note.empty(); };
    notes.erase(std::find_if(notes.rbegin(), notes.rend(), is_text).base(), notes.end());
    notes.erase(notes.begin(), std::find_if(notes.begin(), notes.end(), is_text));
}

/// Takes the value if the field has that key and is the first to have it.
bool take_field(const Field& field, std::string_view key, std::optional<std::string>& value) {
    if (value || !field.is(key))
        return false;
    value = field.value;
    return true;
}

/// Hexoban and its kin use the same signs.
std::string other_game(const Field& field) {
    if ((!field.is("game") && !field.is("puzzle type")) || field.value.empty() ||
        starts_with_ignoring_case(field.value, "sokoban"))
        return "";
    return fmt::format("a level of {}, not of Sokoban",
                       field.value.size() <= 40 ? field.value : "another game");
}

/// Gives the problem that all levels have, if any.
std::string read_header(const Lines& lines, std::size_t end, Collection& collection) {
    const auto names_set = [](const Line& line) {
        return field_of(line).is("collection") || field_of(line).is("set");
    };
    const bool is_named =
        std::any_of(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(end), names_set);
    std::optional<std::string> title;
    std::optional<std::string> author;
    std::string problem;
    for (std::size_t at = 0; at < end; ++at) {
        const Field field = field_of(lines[at]);
        if (problem.empty())
            problem = other_game(field);
        if (!take_field(field, "collection", title) && !take_field(field, "set", title) &&
            (is_named || !take_field(field, "title", title)) &&
            !take_field(field, "author", author))
            add_note(collection.notes, lines[at]);
    }
    trim_notes(collection.notes);
    collection.title = title.value_or("");
    collection.author = author.value_or("");
    return problem;
}

class LevelReader {
public:
    LevelReader(const Lines& lines, Level found, const ReadContext& context)
        : lines_(&lines), context_(context), level_(std::move(found)) {
        if (!level_.problem.empty())
            return;
        BoardOrProblem built = sokoban_board(level_.rows);
        level_.problem = std::move(built.problem);
        if (built.board)
            start_.emplace(std::move(built.board));
    }

    /// "Dull" above the next board is its title, unless it can be played here.
    [[nodiscard]] bool can_play(const Line& line) const {
        if (!is_move_line(line.text))
            return false;
        const Recording::Kind kind = recording_of(line.text, start_, context_).kind;
        return kind == Recording::Kind::solution || kind == Recording::Kind::saved_game;
    }

    void read_notes(LineRange range, std::optional<std::size_t> title_line = {}) {
        for (std::size_t at = range.first; at < range.end; ++at) {
            if (at != title_line)
                read_note((*lines_)[at]);
        }
    }

    void read_notes_and_moves(LineRange range) {
        std::size_t unread = range.first;
        for (std::size_t at = range.first; at < range.end;) {
            MoveLines moves = move_lines_at(*lines_, {at, range.end});
            if (moves.text.empty()) {
                ++at;
                continue;
            }
            const std::size_t heading = heading_above({unread, at});
            read_notes({unread, heading});
            Recording recording = recording_of(std::move(moves.text), start_, context_);
            recording.title = heading_text((*lines_)[heading].text, heading < at);
            level_.recordings.push_back(std::move(recording));
            at = unread = moves.end;
        }
        read_notes({unread, range.end});
    }

    [[nodiscard]] Level finish(std::string_view title_line) && {
        level_.title = title_.value_or(std::string(title_line));
        level_.author = author_.value_or("");
        take_numbering(level_);
        trim_notes(level_.notes);
        if (title_line != level_.title && !is_only_digits(title_line))
            level_.notes.emplace(level_.notes.begin(), title_line);
        for (Recording& recording : level_.recordings)
            trim_notes(recording.notes);
        return std::move(level_);
    }

private:
    /// The title line of the moves that start at the end of `text`, or else that end.
    [[nodiscard]] std::size_t heading_above(LineRange text) const {
        const Lines& lines = *lines_;
        std::size_t end = text.end;
        while (end > text.first && is_spacing(lines[end - 1]))
            --end;
        if (end == text.first || lines[end - 1].in_comment || !is_move_line(lines[text.end].text))
            return text.end;
        const std::size_t last = end - 1;
        const Field field = field_of(lines[last]);
        const bool follows_blank = last > text.first && is_spacing(lines[last - 1]);
        const bool stands_alone = follows_blank || (last == text.first && field.key.empty());
        const bool is_heading = (names_recording(lines[last].text) && field.value.empty()) ||
                                (end == text.end && stands_alone && !is_level_field(field));
        return is_heading ? last : text.end;
    }

    static std::string_view heading_text(std::string_view line, bool has_own_line) {
        if (!has_own_line)
            line.remove_suffix(is_move_line(line) ? line.size() : moves_after_title(line).size());
        line = title_text(line);
        return line.substr(0, line.find_last_not_of(has_own_line ? ": " : ":= ") + 1);
    }

    static void read_note_on_moves(const Line& line, Recording& recording) {
        const Field field = field_of(line);
        std::size_t played = SIZE_MAX;
        if (field.is(played_key))
            std::from_chars(field.value.data(), field.value.data() + field.value.size(), played);
        if (is_name_of_list(field) && !field.value.empty())
            recording.title = field.value;
        else if (played < recording.moves.size())
            recording.played = played;
        else
            add_note(recording.notes, line);
    }

    /// After a list of moves, notes are that list's, until a `Title:` returns to the level.
    void read_note(const Line& line) {
        const Field field = field_of(line);
        if (take_field(field, "title", title_)) {
            titled_after_ = level_.recordings.size();
            return;
        }
        if (titled_after_ != level_.recordings.size() && !field.is("boxorder") &&
            !field.is("goalorder")) {
            read_note_on_moves(line, level_.recordings.back());
        } else if (!take_field(field, "author", author_)) {
            if (std::string problem = other_game(field); !problem.empty())
                level_.problem = std::move(problem);
            add_note(level_.notes, line);
        }
    }

    const Lines* lines_;
    ReadContext context_;
    Level level_;
    std::optional<Position> start_;
    std::optional<std::string> title_;
    std::optional<std::string> author_;
    std::size_t titled_after_ = 0;
};

/// A lone line well above the first board is the header's last, if that level has a `Title:`.
bool is_header_line(const Lines& lines, std::size_t line, LineRange board, std::size_t end) {
    if (line + 1 >= board.first || trimmed(lines[line].text).starts_with(';') ||
        is_only_digits(trimmed(lines[line].text)))
        return false;
    for (std::size_t at = board.end; at < end; ++at) {
        if (const Field field = field_of(lines[at]); field.is("title"))
            return field.value != title_text(lines[line].text);
    }
    return false;
}

} // namespace

PlacedLevels read_sok(const Lines& lines, const ReadContext& context) {
    std::vector<FoundBoard> boards = find_boards(lines, context);
    PlacedLevels result;
    if (boards.empty())
        return result;
    std::vector<LevelStart> starts = find_level_starts(lines, boards);
    starts.push_back({lines.size(), std::nullopt});
    if (starts[0].title == starts[0].first &&
        is_header_line(lines, starts[0].first, boards[0].lines, starts[1].first))
        starts[0] = {boards[0].lines.first, std::nullopt};

    Collection& collection = result.collection;
    const std::string common_problem = read_header(lines, starts[0].first, collection);
    collection.levels.reserve(boards.size());
    for (std::size_t at = 0; at < boards.size(); ++at) {
        const LevelStart start = starts[at];
        const LineRange board = boards[at].lines;
        LevelReader reader(lines, std::move(boards[at].level), context);
        LevelStart& next = starts[at + 1];
        if (next.title == next.first && reader.can_play(lines[next.first]))
            next = {boards[at + 1].lines.first, std::nullopt};
        std::size_t end = next.first;
        while (end > board.end && is_spacing(lines[end - 1]))
            --end;
        reader.read_notes({start.first, board.first}, start.title);
        reader.read_notes_and_moves({start.title >= board.end ? *start.title + 1 : board.end, end});
        Level& level = collection.levels.emplace_back(
            std::move(reader).finish(start.title ? title_text(lines[*start.title].text) : ""));
        inherit_author(level, collection, context);
        if (!common_problem.empty())
            level.problem = common_problem;
        result.places.push_back({{start.first, end}, board});
    }
    return result;
}

} // namespace sokotty::inline formats
