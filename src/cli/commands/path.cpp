#include "cli/level_options.h"
#include "cli/report.h"
#include "core/error.h"
#include "core/push_path.h"
#include "core/walk.h"

#include <chrono>
#include <fmt/format.h>

namespace sokotty::cli {
namespace {

struct Clicks {
    Point from;
    Point to;
    Prefer prefer;
};

/// Why the question makes no sense on this board, as opposed to having no answer.
std::optional<std::string> misfit(const Position& position, const Clicks& clicks) {
    const Extent extent = position.board().extent();
    for (const Point point : {clicks.from, clicks.to})
        if (!extent.contains(point))
            return fmt::format("{},{} is off the board, which runs from 0,0 to {},{}", point.col,
                               point.row, extent.width - 1, extent.height - 1);
    const Square from = position.board().at(clicks.from);
    if (from != position.player() && !position.has_box(from))
        return fmt::format("neither a box nor the player is on {},{}", clicks.from.col,
                           clicks.from.row);
    return std::nullopt;
}

std::optional<Moves> find_path(const Position& position, const Clicks& clicks) {
    const Square from = position.board().at(clicks.from);
    const Square to = position.board().at(clicks.to);
    return from == position.player() ? walk_path(position, to)
                                     : push_path(position, from, to, clicks.prefer);
}

void add_answer(Report& report, int number, const std::optional<Moves>& path, double seconds) {
    const auto add = [&](const Datum& lurd, const Datum& moves, const Datum& pushes) {
        report.add({{"level", number},
                    {"lurd", lurd},
                    {"moves", moves},
                    {"pushes", pushes},
                    {"seconds", seconds}},
                   {number, moves, pushes, path ? lurd : Datum("no path")});
    };
    if (path)
        add(to_lurd(*path), score_of(*path).moves, score_of(*path).pushes);
    else
        add({}, {}, {});
}

Exit path(const Arguments& arguments, const Streams& streams) {
    const Selection selection = select_levels(arguments, streams);
    const Clicks clicks{arguments.square("--from").value(), arguments.square("--to").value(),
                        preference(arguments)};
    Report report(
        arguments, streams,
        {{"Level", Align::right}, {"Moves", Align::right}, {"Pushes", Align::right}, {"Path"}});
    std::size_t found = 0;
    for (const int number : selection.numbers) {
        const std::optional<Position> start = selection.start_or_warn(number, streams);
        if (!start)
            continue;
        const std::optional<std::string> cause = misfit(*start, clicks);
        if (cause && selection.numbers.size() == 1)
            throw Error(fmt::format("{}: level {}: {}", selection.name, number, *cause));

        const auto began = std::chrono::steady_clock::now();
        const std::optional<Moves> moves = cause ? std::nullopt : find_path(*start, clicks);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        add_answer(report, number, moves, taken.count());
        found += moves ? 1U : 0U;
    }
    report.finish();
    return found == selection.numbers.size() ? Exit::done : Exit::no;
}

Option square_option(std::string name, std::string help) {
    return {.name = std::move(name),
            .kind = Kind::square,
            .value_name = "COL,ROW",
            .help = std::move(help),
            .required = true};
}

} // namespace

Command path_command() {
    const Options squares{square_option("--from", "The square of a box, or of the player"),
                          square_option("--to", "The square to take it to")};
    return {
        .name = "path",
        .summary = "Find the moves that two clicks would make",
        .details = "Pushes the box on --from to --to and leaves the other boxes alone, or walks "
                   "there if the player is on --from. Squares count from 0,0 at the top left. "
                   "The exit status is 1 if there is no path.",
        .group = Group::levels,
        .order = 3,
        .options = source_options() + squares + prefer_option() + numbered_option() + json_option(),
        .examples = {{"sokotty path pack.sok --level 3 --from 4,2 --to 7,5 --prefer moves",
                      "The fewest moves that take one box to a square"}},
        .run = path};
}

} // namespace sokotty::cli
