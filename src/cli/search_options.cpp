#include "cli/search_options.h"

namespace sokotty::cli {
namespace {

/// What the program holds before a search begins, which counts toward --memory.
constexpr std::size_t program_memory = 8 * mebibyte;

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
             .help = "Memory for all threads together",
             .min = 16,
             .max = 1 << 20,
             .fallback = std::to_string(SearchLimits{}.memory / mebibyte)}};
}

SearchLimits given_limits(const Arguments& arguments) {
    return {.seconds = arguments.number("--time"),
            .memory =
                static_cast<std::size_t>(arguments.integer("--memory").value_or(0)) * mebibyte -
                program_memory,
            .threads = arguments.integer("--threads").value_or(1)};
}

} // namespace sokotty::cli
