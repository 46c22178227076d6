// How long the generator takes, and how demanding its levels are.
#include "core/replay.h"
#include "search/generator/generate.h"
#include "support/bench.h"

#include <algorithm>
#include <fmt/format.h>

using namespace sokotty;
using bench::Figures;

namespace {

void measure_difficulty(Figures& figures, Difficulty difficulty) {
    constexpr std::uint64_t seeds = 7;
    double slowest = 0;
    std::vector<int> lines;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        GeneratedLevel level;
        slowest = std::max(slowest, bench::cpu_seconds([&] {
                               level = generate_level(seed, difficulty, {}).value_or(level);
                           }));
        lines.push_back(
            measure(Position(Board::build(level.rows).board), level.solution).box_lines);
    }
    std::sort(lines.begin(), lines.end());
    Figures::note(fmt::format("{}: median box lines", name_of(difficulty)), lines[seeds / 2]);
    figures.at_most(fmt::format("{}: slowest level", name_of(difficulty)), slowest, 4, "s");
}

} // namespace

int main() {
    Figures figures;
    const bench::ChildRun five = bench::run_child(
        {test::program_path(), "generate", "--seed", "1", "--count", "5", "--boxes", "4"});
    figures.at_most("five levels of four boxes: exit status", five.status, 0);
    figures.at_most("five levels of four boxes: processor time", five.cpu_seconds, 10, "s");
    Figures::note("five levels of four boxes: peak memory", five.peak_mib, "MiB");
    const bench::ChildRun expert =
        bench::run_child({test::program_path(), "generate", "--seed", "1", "--difficulty", "expert",
                          "--boxes", "6"});
    figures.at_most("an expert level of six boxes: peak memory", expert.peak_mib, 64, "MiB");
    for (const Difficulty difficulty : all_difficulties)
        measure_difficulty(figures, difficulty);
    return figures.exit_status();
}
