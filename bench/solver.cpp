// How many levels the solver solves in five seconds each, and in how much memory.
//
// Usage: bench_solver [--festival PROGRAM] [PART...]
// The parts are signature, microban, xsokoban, turned, sasquatch and threads; the default is all.
// With --festival, that solver takes each level of xsokoban and sasquatch right after ours.
#include "core/orientation.h"
#include "core/replay.h"
#include "formats/read.h"
#include "formats/write.h"
#include "search/solver/solve.h"
#include "support/bench.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

using namespace sokotty;
using bench::Figures;

namespace {

using Words = std::vector<std::string>;
using Boards = std::vector<Level>;

constexpr const char* seconds_each = "5";

/// A solver's command line, to read a level from one file and write it, solved, to another.
struct Solver {
    std::string name;
    std::function<Words(const std::string& in, const std::string& out)> command;
};

Solver ours(int threads) {
    return {"sokotty", [threads](const std::string& in, const std::string& out) {
                return Words{
                    test::program_path(),    "solve", in, "--time", seconds_each, "--threads",
                    std::to_string(threads), "-o",    out};
            }};
}

/// Its own time limit does not work at small values, so it is stopped from outside.
Solver festival(const std::string& program) {
    return {"Festival", [program](const std::string& in, const std::string& out) {
                return Words{"timeout",   seconds_each,
                             program,     in,
                             "-cores",    "1",
                             "-out_file", out,
                             "-out_dir",  std::filesystem::path(out).parent_path()};
            }};
}

Collection levels_in(const std::filesystem::path& path) {
    return find_levels(test::file_contents(path), path.string());
}

/// Without titles and solutions. If `turned`, the levels take the seven other orientations in turn.
Boards boards_of(const std::string& set, bool turned = false) {
    Boards boards;
    for (const Level& level : levels_in(bench::data_path("levels/" + set + ".xsb")).levels) {
        const Orientation orientation = all_orientations.at(turned ? 1 + boards.size() % 7 : 0);
        boards.push_back({.rows = to_rows(orientation.apply(start_of(level).plan()))});
    }
    return boards;
}

bool holds_solution(const std::filesystem::path& path, const Position& start) {
    if (!std::filesystem::exists(path))
        return false;
    return std::ranges::any_of(levels_in(path).levels, [&](const Level& level) {
        return std::ranges::any_of(level.recordings, [&](const Recording& recording) {
            return replay(start, recording.moves).solves();
        });
    });
}

struct Tally {
    Solver solver;
    int solved = 0;
    double cpu_seconds = 0;
    double longest = 0;
    double peak_mib = 0;
    std::string missed;

    void run(const Level& level, std::size_t number) {
        const test::TemporaryFolder folder;
        const std::filesystem::path in = folder.path() / "level.sok";
        const std::filesystem::path out = folder.path() / "solved.sok";
        test::put_file(in, write_level(level));
        const bench::ChildRun child = bench::run_child(solver.command(in, out));
        if (holds_solution(out, start_of(level)))
            ++solved;
        else
            missed += fmt::format(" {}", number);
        cpu_seconds += child.cpu_seconds;
        longest = std::max(longest, child.wall_seconds);
        peak_mib = std::max(peak_mib, child.peak_mib);
    }
};

/// Only the first solver is held to limits.
void compare(Figures& figures, const std::string& name, const Boards& boards,
             const std::vector<Solver>& solvers, int least_solved) {
    std::vector<Tally> tallies(solvers.size());
    std::ranges::transform(solvers, tallies.begin(),
                           [](const Solver& each) { return Tally{each}; });
    for (std::size_t level = 0; level < boards.size(); ++level)
        for (Tally& tally : tallies)
            tally.run(boards[level], level + 1);
    for (const Tally& tally : tallies) {
        const std::string what = fmt::format("{}, {}: ", name, tally.solver.name);
        const std::string of_all = fmt::format("of {}", boards.size());
        const bool is_held = &tally == &tallies.front();
        if (is_held && least_solved > 0)
            figures.at_least(what + "solved", tally.solved, least_solved, of_all);
        else
            Figures::note(what + "solved", tally.solved, of_all);
        Figures::note(what + "processor time", tally.cpu_seconds, "s");
        if (is_held) {
            figures.at_most(what + "longest run", tally.longest, 5.5, "s");
            figures.at_most(what + "peak memory", tally.peak_mib, 512, "MiB");
        } else {
            Figures::note(what + "peak memory", tally.peak_mib, "MiB");
        }
        fmt::print("  not solved:{}\n", tally.missed.empty() ? " none" : tally.missed);
    }
}

void time_microban(Figures& figures, bool turned) {
    const Boards boards = boards_of("microban", turned);
    int solved = 0;
    double total = 0;
    double slowest = 0;
    for (const Level& level : boards) {
        const double seconds = bench::cpu_seconds([&] {
            solved += int{solve(start_of(level), {.seconds = 1}).verdict == Verdict::solved};
        });
        total += seconds;
        slowest = std::max(slowest, seconds);
    }
    const std::string name = turned ? "Microban, turned: " : "Microban: ";
    figures.at_least(name + "solved", solved, static_cast<double>(boards.size()));
    figures.at_most(name + "slowest level", slowest, 1, "s");
    Figures::note(name + "all levels", total, "s");
}

/// The same on every machine. A change that is not meant to alter the search leaves it as it is.
void print_signature() {
    std::uint64_t nodes = 0;
    for (const char* set : {"microban", "xsokoban"})
        for (const Level& level : boards_of(set))
            nodes += solve(start_of(level), {.nodes = 100'000}).effort;
    Figures::note("Signature", static_cast<double>(nodes), "nodes");
}

} // namespace

int main(int argc, char** argv) {
    Words words(argv + 1, argv + argc);
    std::vector<Solver> solvers{ours(1)};
    if (words.size() >= 2 && words[0] == "--festival") {
        solvers.push_back(festival(words[1]));
        words.erase(words.begin(), words.begin() + 2);
    }
    const std::set<std::string> known{"signature", "microban",  "xsokoban",
                                      "turned",    "sasquatch", "threads"};
    const std::set<std::string> parts =
        words.empty() ? known : std::set(words.begin(), words.end());
    if (!std::ranges::includes(known, parts)) {
        fmt::print(stderr, "usage: bench_solver [--festival PROGRAM] "
                           "[signature|microban|xsokoban|turned|sasquatch|threads]...\n");
        return 2;
    }

    // The children come first, since their peak memory includes what this process holds.
    Figures figures;
    if (parts.contains("xsokoban"))
        compare(figures, "XSokoban", boards_of("xsokoban"), solvers, 70);
    if (parts.contains("turned"))
        compare(figures, "XSokoban, turned", boards_of("xsokoban", true), {ours(1)}, 70);
    if (parts.contains("sasquatch"))
        compare(figures, "Sasquatch", boards_of("sasquatch"), solvers, 0);
    if (parts.contains("threads"))
        compare(figures, "XSokoban, two threads", boards_of("xsokoban"), {ours(2)}, 70);
    if (parts.contains("microban"))
        for (const bool turned : {false, true})
            time_microban(figures, turned);
    if (parts.contains("signature"))
        print_signature();
    return figures.exit_status();
}
