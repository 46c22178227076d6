#include "formats/sok_writer.h"

#include "core/letter_case.h"
#include "formats/numbering.h"
#include "formats/recording.h"
#include "formats/runs.h"
#include "formats/titles.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

using Notes = std::vector<std::string>;

constexpr std::size_t moves_per_line = 70;

bool has_field(const Notes& notes, std::string_view key) {
    return std::any_of(notes.begin(), notes.end(),
                       [&](const std::string& note) { return field_of(note).is(key); });
}

std::string field_line(std::string_view key, std::string_view value) {
    return one_line(std::string(key) + ": " + std::string(value)) + '\n';
}

/// On a line of its own it would be read as more than text.
bool is_mistakable(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return !line.in_comment && !text.empty() &&
           (could_be_row(text) || is_move_line(text) || !moves_after_title(text).empty() ||
            is_spacing(line) || starts_with_ignoring_case(text, "[level"));
}

/// Wraps what is mistakable in a comment.
std::string notes_text(const Notes& notes) {
    std::string text;
    bool wrapping = false;
    Notes flat;
    for (const std::string& note : notes) {
        std::string_view rest = note;
        do
            flat.emplace_back(take_line(rest));
        while (!rest.empty());
    }
    for (const Line& line : lines_of(flat)) {
        if (is_mistakable(line) != wrapping) {
            text += wrapping ? "Comment-End:\n" : "Comment:\n";
            wrapping = !wrapping;
        }
        text.append(right_trimmed(line.text)) += '\n';
    }
    return wrapping ? text + "Comment-End:\n" : text;
}

std::string moves_text(const Recording& recording, Format format, bool with_mark) {
    std::string letters = recording.text;
    if (letters.empty()) {
        letters = to_lurd(recording.moves);
        if (with_mark && recording.played && *recording.played < letters.size())
            letters.insert(*recording.played, "*");
        if (format == Format::rle)
            letters = compress_runs(letters);
    }
    std::string text;
    for (std::size_t at = 0; at < letters.size();) {
        // Only a line with a letter in it is sure to be read as moves.
        std::size_t end = letters.find_first_of("lurdLURD", at + moves_per_line);
        end = std::min(end, letters.size());
        text.append(letters, at, end - at) += '\n';
        at = end;
    }
    return text;
}

/// JSoko takes only lists headed Solution, SaveGame or Snapshot, and no Solution with a `*`. What
/// does not fit such a heading goes into notes.
std::string recording_text(const Recording& recording, Format format) {
    const std::string title = one_line(recording.title);
    const bool is_plain = !has_any(title, ":=") && moves_after_title(title).empty();
    const auto heads = [&](std::string_view word) {
        return is_plain && starts_with_ignoring_case(title, word);
    };
    const bool is_snapshot = heads("savegame") || heads("snapshot");
    const bool is_solution = recording.kind == Recording::Kind::solution && !is_snapshot;
    const bool fits =
        is_snapshot || (heads("solution") && recording.kind != Recording::Kind::saved_game);
    const std::string heading = fits ? title : is_solution ? "Solution" : "Snapshot";
    std::string notes = fits || title.empty() ? "" : field_line(heading + " name", title);
    if (is_solution && recording.played && *recording.played < recording.moves.size())
        notes += field_line(played_key, std::to_string(*recording.played));
    notes += notes_text(recording.notes);
    return '\n' + heading + '\n' + moves_text(recording, format, !is_solution) +
           (notes.empty() ? "" : '\n' + notes);
}

bool has_moves(const Recording& recording) {
    return !recording.moves.empty() || !recording.text.empty();
}

/// Only XSB and RLE put a semicolon before it, which readers of SOK would take for a part of it.
bool fits_title_line(const std::string& title, Format format) {
    const bool is_plain =
        title_text(title) == title && !is_mistakable({title}) && !has_any(title.substr(0, 1), "<>");
    return field_of(title).key.empty() && !title.starts_with(';') &&
           moves_after_title(title).empty() && (is_plain || format != Format::sok);
}

/// Its last line is no row and no moves, and could be taken for the title of the next level.
bool ends_in_text(std::string_view text) {
    text = right_trimmed(text);
    const std::string_view last = text.substr(text.rfind('\n') + 1);
    return !last.empty() && !is_mistakable({std::string(last)});
}

} // namespace

std::string board_text(const Rows& rows, Format format) {
    const bool is_thin =
        rows.size() < 3 || std::none_of(rows.begin(), rows.end(),
                                        [](const std::string& row) { return has_any(row, "#"); });
    const char row_end = format == Format::rle ? '|' : '\n';
    const std::string frame = is_thin ? std::string{'-', row_end} : "";
    std::string text = frame;
    for (const std::string& row : rows)
        text.append(trimmed(row).empty() ? "-" : right_trimmed(row)) += row_end;
    text += frame;
    if (format == Format::rle) {
        std::replace(text.begin(), text.end(), ' ', '-');
        text = compress_runs(text);
        text.back() = '\n';
    }
    return text;
}

std::string level_details(const Level& level, std::string_view set_author, Format format,
                          bool with_title) {
    std::string fields;
    const auto has_title_note = [](const auto& noted) { return has_field(noted.notes, "title"); };
    if (with_title || has_title_note(level) ||
        std::any_of(level.recordings.begin(), level.recordings.end(), has_title_note))
        fields += field_line("Title", level.title);
    if ((!level.author.empty() && level.author != set_author) || has_field(level.notes, "author"))
        fields += field_line("Author", level.author);
    fields += notes_text(numbering_notes(level.numbering)) + notes_text(level.notes);
    std::string text = fields.empty() ? "" : '\n' + fields;
    for (const Recording& recording : level.recordings) {
        if (has_moves(recording))
            text += recording_text(recording, format);
    }
    return text;
}

std::string level_text(const Level& level, std::string_view set_author, Format format,
                       std::optional<std::size_t> number) {
    std::string title = one_line(level.title);
    const bool is_in_field = title.empty() ? number.has_value() : !fits_title_line(title, format);
    if (is_in_field)
        title = std::to_string(number.value_or(1));
    return (title.empty() ? "" : (format == Format::sok ? "" : "; ") + title + "\n\n") +
           board_text(level.rows, format) + level_details(level, set_author, format, is_in_field);
}

std::string write_sok(const Collection& collection, Format format) {
    const Notes& notes = collection.notes;
    std::string text;
    if (!collection.title.empty() || has_field(notes, "title") || has_field(notes, "set") ||
        has_field(notes, "collection"))
        text += field_line("Collection", collection.title);
    if (!collection.author.empty() || has_field(notes, "author"))
        text += field_line("Author", collection.author);
    text += notes_text(notes);
    const bool has_titles = std::any_of(collection.levels.begin(), collection.levels.end(),
                                        [](const Level& level) { return !level.title.empty(); });
    std::size_t number = 0;
    for (const Level& level : collection.levels) {
        if (level.rows.empty())
            continue;
        ++number;
        const bool needs_title_line = has_titles || ends_in_text(text);
        text += (text.empty() ? "" : "\n") +
                level_text(level, collection.author, format,
                           needs_title_line ? std::optional(number) : std::nullopt);
    }
    return text;
}

} // namespace sokotty::inline formats
