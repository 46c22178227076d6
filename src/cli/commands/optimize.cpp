#include "search/optimizer/optimize.h"

#include "app/common/wording.h"
#include "cli/interrupt.h"
#include "cli/level_options.h"
#include "cli/progress_bar.h"
#include "cli/report.h"
#include "cli/run.h"
#include "cli/search_options.h"
#include "cli/solution_file.h"
#include "core/error.h"
#include "core/replay.h"

#include <fmt/format.h>

namespace sokotty::cli {
namespace {

/// Throws Error unless they solve the level.
Moves checked(const Moves& given, const Position& start, const std::string& place) {
    Replay played = replay(start, given);
    if (!played.solves())
        throw Error(
            fmt::format("{}: {}", place, played.error.value_or("the moves do not solve it")));
    return std::move(played.moves);
}

std::optional<Moves> best_stored(const Level& level, const Position& start, Prefer prefer) {
    std::optional<Moves> best;
    for (const Recording& recording : level.recordings)
        if (recording.kind == Recording::Kind::solution &&
            replay(start, recording.moves).solves() &&
            (!best || is_better(score_of(recording.moves), score_of(*best), prefer)))
            best = recording.moves;
    return best;
}

/// In front of the level's other solutions, unless one of them is as good.
void keep(Level& level, const Position& start, const Moves& moves, Prefer prefer) {
    const std::optional<Moves> stored = best_stored(level, start, prefer);
    if (!stored || is_better(score_of(moves), score_of(*stored), prefer))
        level.recordings.insert(level.recordings.begin(), {.moves = moves});
}

class Run {
public:
    Run(const Arguments& arguments, const Streams& streams)
        : arguments_(arguments), streams_(streams), selection_(select_levels(arguments, streams)),
          given_(given_moves(arguments, streams)), prefer_(preference(arguments)),
          limits_(given_limits(arguments, selection_)), report_(arguments, streams,
                                                                {{"Level", Align::right},
                                                                 {"Moves", Align::right, 6},
                                                                 {"Pushes", Align::right},
                                                                 {"Before", Align::right, 11},
                                                                 {"Seconds", Align::right},
                                                                 {"Optimal"},
                                                                 {"Solution"}},
                                                                Report::streaming) {}

    Exit go() {
        if (given_ && selection_.numbers.size() > 1)
            throw Error(
                fmt::format("{}: say with --level which level the moves are for", selection_.name));
        if (given_)
            given_ =
                checked(*given_, selection_.start(selection_.numbers.front()),
                        fmt::format("{}: level {}", selection_.name, selection_.numbers.front()));
        SolutionFile file(arguments_, streams_, selection_);
        const Interrupt interrupt;
        bool any = false;
        for (const int number : selection_.numbers)
            if (!interrupt.requested())
                any = shorten(number, interrupt.token(), file) || any;
        report_.finish();
        file.save();
        if (interrupt.requested())
            say(streams_, "interrupted; what was gained so far is kept");
        else if (!any)
            say(streams_, fmt::format("{}: no stored solution to shorten; give one with --moves",
                                      selection_.name));
        return any ? Exit::done : Exit::no;
    }

private:
    bool shorten(int number, const std::stop_token& stop, SolutionFile& file) {
        const auto add_row = [&](const Record& record, const std::vector<Datum>& cells) {
            if (!file.is_printed())
                report_.add(record, cells);
        };
        const std::optional<Position> start = selection_.start_or_warn(number, streams_);
        if (!start)
            return false;
        const std::optional<Moves> solution =
            given_ ? given_ : best_stored(selection_.level(number), *start, prefer_);
        if (!solution) {
            add_row({{"level", number},
                     {"lurd", {}},
                     {"moves", {}},
                     {"pushes", {}},
                     {"seconds", 0.0},
                     {"optimal", false}},
                    {number, "", "", "", "", "", "none to shorten"});
            return false;
        }
        const OptimizeResult result = search(number, *start, *solution, stop);
        const Score before = score_of(*solution);
        const Score after = score_of(result.moves);
        keep(file.change(number), *start, result.moves, prefer_);
        file.save_if_due();
        add_row({{"level", number},
                 {"lurd", to_lurd(result.moves)},
                 {"moves", after.moves},
                 {"pushes", after.pushes},
                 {"seconds", result.seconds},
                 {"optimal", result.is_optimal}},
                {number, after.moves, after.pushes, score_text(before), result.seconds,
                 result.is_optimal ? "yes" : "unknown", to_lurd(result.moves)});
        return true;
    }

    OptimizeResult search(int number, const Position& start, const Moves& solution,
                          const std::stop_token& stop) {
        ProgressBar bar(streams_);
        Score best = score_of(solution);
        SearchLimits limits = limits_;
        limits.stop = stop;
        limits.on_progress = [&](const SearchProgress& progress) {
            bar.show(progress.fraction, fmt::format("level {}: {}", number, score_words(best)));
        };
        return optimize(start, solution, prefer_, limits, [&](Score score) { best = score; });
    }

    const Arguments& arguments_;
    const Streams& streams_;
    Selection selection_;
    std::optional<Moves> given_;
    Prefer prefer_;
    SearchLimits limits_;
    Report report_;
};

} // namespace

Command optimize_command() {
    return {
        .name = "optimize",
        .summary = "Shorten stored or given solutions",
        .details = "It starts from each level's best stored solution, or from --moves, and ends "
                   "early if it proves that there is no shorter one. Ctrl+C stops it and keeps "
                   "what it has. The exit status is 1 if there was no solution to shorten.",
        .group = Group::search,
        .order = 30,
        .options = source_options() + moves_options() + prefer_option() + limit_options(10) +
                   numbered_option() +
                   output_option("Also write the levels with old and new solutions, as SOK") +
                   json_option(),
        .examples = {{"sokotty optimize mine.sok --time 5 -o shorter.sok",
                      "Give each solution five seconds"},
                     {"sokotty optimize pack.sok --level 3 --moves-file mine.txt --prefer moves",
                      "Look for fewer moves than yours"}},
        .run = [](const Arguments& arguments, const Streams& streams) {
            return Run(arguments, streams).go();
        }};
}

} // namespace sokotty::cli
