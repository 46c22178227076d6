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

/// Text that the reader would change or mistake stands behind a semicolon.
std::string heading(const std::string& title, bool always_marked) {
    const bool is_plain = !always_marked && !title.empty() && title_text(title) == title &&
                          !is_mistakable({title}) && !has_any(title.substr(0, 1), "<>");
    return is_plain ? title : std::string(right_trimmed("; " + title));
}

std::string moves_text(const Recording& recording, Format format) {
    std::string letters = recording.text;
    if (letters.empty()) {
        letters = to_lurd(recording.moves);
        if (recording.played && *recording.played < letters.size())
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

std::string recording_text(const Recording& recording, Format format) {
    std::string title = one_line(recording.title);
    if (title.empty())
        title = recording.kind == Recording::Kind::solution ? "Solution" : "Saved game";
    const Field field = field_of(title);
    if (is_level_field(field) || field.is("comment") || !moves_after_title(title).empty())
        std::replace(title.begin(), title.end(), ':', ' ');
    std::string text = '\n' + heading(title, false) + '\n' + moves_text(recording, format);
    return recording.notes.empty() ? text : text + '\n' + notes_text(recording.notes);
}

bool has_moves(const Recording& recording) {
    return !recording.moves.empty() || !recording.text.empty();
}

bool fits_title_line(const std::string& title) {
    return field_of(title).key.empty() && !title.starts_with(';') &&
           moves_after_title(title).empty();
}

bool ends_in_notes(const Level& level) {
    return !level.notes.empty() ||
           std::any_of(level.recordings.begin(), level.recordings.end(),
                       [](const Recording& recording) { return !recording.notes.empty(); });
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
                       bool follows_text) {
    const std::string title = one_line(level.title);
    const bool fits = fits_title_line(title);
    std::string text;
    if (fits && !title.empty())
        text = heading(title, format != Format::sok) + "\n\n";
    else if (follows_text || !fits)
        text = ";\n\n";
    return text + board_text(level.rows, format) + level_details(level, set_author, format, !fits);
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
    bool follows_text = !notes.empty();
    for (const Level& level : collection.levels) {
        if (level.rows.empty())
            continue;
        if (!text.empty())
            text += '\n';
        text += level_text(level, collection.author, format, follows_text);
        follows_text = ends_in_notes(level);
    }
    return text;
}

} // namespace sokotty::inline formats
