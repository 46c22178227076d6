#include "cli/level_options.h"
#include "cli/run.h"
#include "core/words.h"
#include "formats/unique.h"
#include "formats/write.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sokotty::cli {
namespace {

Collection chosen_levels(Selection selection, const Streams& streams) {
    std::vector<Level> all = std::move(selection.collection.levels);
    selection.collection.levels.clear();
    for (const int number : selection.numbers) {
        Level& level = all[static_cast<std::size_t>(number - 1)];
        if (level.rows.empty())
            say(streams,
                fmt::format("{}: level {} is left out: {}", selection.name, number, level.problem));
        else
            selection.collection.levels.push_back(std::move(level));
    }
    return std::move(selection.collection);
}

/// What SLC and bracket markup have no place for.
std::vector<std::string> losses(const Collection& collection, Format format) {
    std::vector<std::string> lost;
    const auto add_if = [&](const char* what, bool (*has)(const Level&)) {
        if (std::any_of(collection.levels.begin(), collection.levels.end(), has))
            lost.emplace_back(what);
    };
    if (format == Format::bracket)
        add_if("titles", [](const Level& level) { return !level.title.empty(); });
    if (format == Format::slc)
        add_if("notes on levels", [](const Level& level) { return !level.notes.empty(); });
    if (format == Format::slc || format == Format::bracket) {
        add_if("solutions", [](const Level& level) { return !level.recordings.empty(); });
        add_if("box numbers", [](const Level& level) { return !level.numbering.empty(); });
    }
    return lost;
}

Exit convert(const Arguments& arguments, const Streams& streams) {
    const std::string name = arguments.text("--to").value();
    const auto format = static_cast<Format>(
        std::find(format_names.begin(), format_names.end(), name) - format_names.begin());
    Collection collection = chosen_levels(select_levels(arguments, streams), streams);
    const std::size_t repeats = arguments.has("--unique") ? drop_repeats(collection) : 0;
    write_output(arguments, streams, write_levels(collection, format));
    if (repeats > 0)
        say(streams, "dropped " + counted(repeats, "repeated level"));
    if (const std::vector<std::string> lost = losses(collection, format); !lost.empty())
        say(streams,
            fmt::format("left out, as {} has no place for them: {}", name, fmt::join(lost, ", ")));
    return Exit::done;
}

} // namespace

Command convert_command() {
    const Options own{
        {.name = "--to",
         .kind = Kind::choice,
         .help = "The format to write",
         .choices = {format_names.begin(), format_names.end()},
         .required = true},
        {.name = "--unique", .help = "Drop levels that repeat, also when turned or mirrored"}};
    return {.name = "convert",
            .summary = "Write levels in another format",
            .details = "sok, xsb and rle keep titles, notes, solutions and box numbers. slc and "
                       "bracket hold less, and a message says what was left out.",
            .group = Group::levels,
            .order = 4,
            .options = source_options() + own + output_option(),
            .examples = {{"sokotty convert pack.slc --to sok -o pack.sok", "From XML to text"},
                         {"sokotty convert levels/ --to xsb --unique",
                          "A whole folder as one file, each level once"}},
            .run = convert};
}

} // namespace sokotty::cli
