// Levels 1 to 10 of XSokoban, optimised for pushes with 6 s for each, on one thread and on two.
// Usage: bench_optimizer [PATH_OF_YASS]
#include "core/replay.h"
#include "formats/read.h"
#include "formats/write.h"
#include "support/bench.h"

#include <span>

using namespace sokotty;

namespace {

constexpr std::size_t level_count = 10;
constexpr const char* seconds_each = "6";

/// Of each level's best solution, replayed. The moves of one that does not win are not counted.
Score total_of(const std::filesystem::path& file) {
    Score total;
    for (const Level& level : read_levels(test::file_contents(file), "results").levels) {
        Score best{1'000'000, 1'000'000};
        for (const Recording& recording : level.recordings)
            if (replay(start_of(level), recording.moves).solves() &&
                is_better(score_of(recording.moves), best, Prefer::pushes))
                best = score_of(recording.moves);
        total = {total.moves + best.moves, total.pushes + best.pushes};
    }
    return total;
}

Score measure(const std::string& threads, const std::filesystem::path& given,
              const std::filesystem::path& result, bench::Figures& figures) {
    const bench::ChildRun run =
        bench::run_child({test::program_path(), "optimize", given, "--time", seconds_each,
                          "--threads", threads, "-o", result});
    const Score total = total_of(result);
    const std::string name = "sokotty --threads " + threads;
    figures.at_most(name + ": moves", total.moves, 5949);
    figures.at_most(name + ": pushes", total.pushes, 2234);
    figures.at_most(name + ": wall time", run.wall_seconds, 61, "s");
    bench::Figures::note(name + ": processor time", run.cpu_seconds, "s");
    bench::Figures::note(name + ": peak memory", run.peak_mib, "MiB");
    return total;
}

void compare_with_yass(const std::filesystem::path& yass, const std::filesystem::path& given,
                       Score ours, bench::Figures& figures) {
    // It takes an absolute path for an option, and writes its results beside its input.
    const test::TemporaryFolder folder;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    std::filesystem::copy(given, given.filename());
    const bench::ChildRun run =
        bench::run_child({yass, given.filename(), "-search", "optimize", "-optimize", "pushes",
                          "-maxtime", seconds_each, "-prompt", "no"});
    std::filesystem::current_path(before);

    Score theirs; // No result counts as a miss.
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        if (entry.path().filename() != given.filename() && entry.path().extension() == ".sok")
            theirs = total_of(entry.path());
    figures.at_least("YASS: moves", theirs.moves, ours.moves + 1);
    figures.at_least("YASS: pushes", theirs.pushes, ours.pushes + 1);
    bench::Figures::note("YASS: processor time", run.cpu_seconds, "s");
    bench::Figures::note("YASS: peak memory", run.peak_mib, "MiB");
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const test::TemporaryFolder folder;
    const std::filesystem::path given = folder.path() / "given.sok";
    Collection levels = read_levels(
        test::file_contents(bench::data_path("engine/xsokoban-solved.sok")), "xsokoban");
    levels.levels.resize(level_count);
    test::put_file(given, write_levels(levels));

    bench::Figures figures;
    bench::Figures::note("given: moves", total_of(given).moves);
    bench::Figures::note("given: pushes", total_of(given).pushes);

    const std::filesystem::path result = folder.path() / "result.sok";
    const Score ours = measure("1", given, result, figures);
    measure("2", given, result, figures);

    if (arguments.size() > 1)
        compare_with_yass(std::filesystem::absolute(arguments[1]), given, ours, figures);
    return figures.exit_status();
}
