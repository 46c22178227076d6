#include "cli/search_options.h"

#include "core/error.h"

#include <fmt/format.h>

namespace sokotty::cli {
namespace {

/// What the program holds before a search begins, which counts toward --memory.
constexpr std::size_t program_memory = 8 * mebibyte;

constexpr std::size_t least_for_a_search = 4 * mebibyte;
constexpr std::size_t heap_overhead = 16;

std::size_t bytes_in(const std::string& text) {
    return text.capacity() + heap_overhead;
}

std::size_t bytes_in(const std::vector<std::string>& lines) {
    std::size_t bytes = lines.capacity() * sizeof(std::string) + heap_overhead;
    for (const std::string& line : lines)
        bytes += bytes_in(line);
    return bytes;
}

std::size_t bytes_in(const Collection& collection) {
    std::size_t bytes = collection.levels.capacity() * sizeof(Level) + bytes_in(collection.notes);
    for (const Level& level : collection.levels) {
        bytes += bytes_in(level.title) + bytes_in(level.author) + bytes_in(level.rows) +
                 bytes_in(level.notes) + level.recordings.capacity() * sizeof(Recording);
        for (const Recording& recording : level.recordings)
            bytes += recording.moves.capacity() * sizeof(Move) + bytes_in(recording.title) +
                     bytes_in(recording.notes) + bytes_in(recording.text);
    }
    return bytes;
}

} // namespace

Options limit_options(int usual_seconds) {
    return {{.name = "--time",
             .kind = Kind::number,
             .value_name = "S",
             .help = "Seconds for each level",
             .fallback = std::to_string(usual_seconds)},
            {.name = "--threads",
             .kind = Kind::integer,
             .value_name = "N",
             .help = "How many threads search",
             .min = 1,
             .max = 256,
             .fallback = "1"},
            {.name = "--memory",
             .kind = Kind::integer,
             .value_name = "MIB",
             .help = "Memory for the levels and all threads together",
             .min = 16,
             .max = 1 << 20,
             .fallback = std::to_string(SearchLimits{}.memory / mebibyte)}};
}

SearchLimits given_limits(const Arguments& arguments, const Selection& selection) {
    // Saving makes the levels' text beside them.
    const std::size_t held =
        program_memory + bytes_in(selection.collection) * (arguments.has("--output") ? 2 : 1);
    const std::size_t memory =
        static_cast<std::size_t>(arguments.integer("--memory").value_or(0)) * mebibyte;
    if (memory < held + least_for_a_search)
        throw Error(
            fmt::format("{}: the levels leave no memory for a search; give --memory {} or more",
                        selection.name, (held + least_for_a_search) / mebibyte + 1));
    return {.seconds = arguments.number("--time"),
            .memory = memory - held,
            .threads = arguments.integer("--threads").value_or(1)};
}

} // namespace sokotty::cli
