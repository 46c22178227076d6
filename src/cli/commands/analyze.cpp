#include "analysis/deadlock.h"
#include "app/common/wording.h"
#include "cli/level_options.h"
#include "cli/report.h"
#include "core/error.h"
#include "core/replay.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sokotty::cli {
namespace {

std::vector<std::string> names_of(const Board& board, const std::vector<Square>& squares) {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares)
        names.push_back(square_text(board.point(square)));
    return names;
}

/// Returns whether the position is lost.
bool report_on(const Position& position, int number, Report& report) {
    const std::optional<Deadlock> found = DeadlockCheck(position.shared_board()).find(position);
    if (!found) {
        report.add(
            {{"level", number}, {"deadlock", std::nullopt}, {"boxes", std::vector<std::string>{}}},
            {number, "none found", "", ""});
        return false;
    }
    const std::vector<std::string> boxes = names_of(position.board(), found->boxes);
    report.add(
        {{"level", number}, {"deadlock", name_of(found->kind)}, {"boxes", boxes}},
        {number, name_of(found->kind), fmt::format("{}", fmt::join(boxes, " ")), explain(*found)});
    return true;
}

Exit analyze(const Arguments& arguments, const Streams& streams) {
    const Selection selection = select_levels(arguments, streams);
    const Moves moves = given_moves(arguments, streams).value_or(Moves{});
    Report report(arguments, streams, {{"Level", Align::right}, {"Deadlock"}, {"Boxes"}, {"Why"}});
    bool any_lost = false;
    for (const int number : selection.numbers) {
        const std::optional<Position> start = selection.start_or_warn(number, streams);
        if (!start)
            continue;
        const Replay played = replay(*start, moves);
        if (played.error)
            throw Error(fmt::format("{}: level {}: {}", selection.name, number, *played.error));
        any_lost = report_on(played.end, number, report) || any_lost;
    }
    report.finish();
    return any_lost ? Exit::no : Exit::done;
}

} // namespace

Command analyze_command() {
    return {.name = "analyze",
            .summary = "Run the game's instant check for a lost position",
            .details = "It names the kind of deadlock (dead-square, freeze, bipartite or corral) "
                       "and the boxes to blame. What it finds is certain, but a position in which "
                       "it finds nothing may still be lost: solve looks deeper. The exit status is "
                       "1 if a position is lost, and otherwise 0.",
            .group = Group::search,
            .order = 0,
            .options = source_options() + moves_options() + numbered_option() + json_option(),
            .examples = {{"sokotty analyze pack.sok --level 3 --moves ulLL",
                          "See whether these moves lose the level"}},
            .run = analyze};
}

} // namespace sokotty::cli
