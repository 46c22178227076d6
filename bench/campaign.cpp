// Sets the campaign beside Microban: box lines, box changes and the solver's effort.
#include "bundled/bundled.h"
#include "core/replay.h"
#include "formats/read.h"
#include "search/solver/solve.h"
#include "sources/source.h"
#include "support/bench.h"

#include <algorithm>
#include <fmt/format.h>
#include <span>

using namespace sokotty;

namespace {

constexpr std::uint64_t most_nodes = 20'000'000;

struct Sample {
    std::vector<std::uint64_t> values;

    [[nodiscard]] double median() const {
        std::vector<std::uint64_t> sorted = values;
        std::sort(sorted.begin(), sorted.end());
        return static_cast<double>(sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
    }
    [[nodiscard]] std::string text() const {
        return fmt::format("{:.0f} ({})", median(),
                           *std::max_element(values.begin(), values.end()));
    }
};

struct Demands {
    Sample boxes;
    Sample lines;
    Sample changes;
    Sample effort;
};

Demands print_row(std::string_view name, std::span<const Level> levels, bool numbered = false) {
    Demands demands;
    for (const Level& level : levels) {
        const Position start = start_of(level, numbered);
        const Metrics metrics = measure(start, level.recordings.at(0).moves);
        demands.boxes.values.push_back(start.boxes().size());
        demands.lines.values.push_back(static_cast<std::uint64_t>(metrics.box_lines));
        demands.changes.values.push_back(static_cast<std::uint64_t>(metrics.box_changes));
        demands.effort.values.push_back(solve(start, {.nodes = most_nodes}).effort);
    }
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", name, levels.size(), demands.boxes.text(),
               demands.lines.text(), demands.changes.text(), demands.effort.text());
    return demands;
}

} // namespace

int main() {
    const Collection microban = read_source(bench::data_path("engine/microban-solved.sok"));
    fmt::print("Median (highest)\n\n"
               "| Set | Levels | Boxes | Box lines | Box changes | Solver's nodes |\n"
               "|---|--:|--:|--:|--:|--:|\n");
    Demands hardest;
    for (const BundledFile& file : bundled_levels()) {
        const Collection set = read_levels(file.bytes, file.name);
        const bool numbered = !set.levels.front().numbering.empty();
        const Demands demands = print_row(set.title, set.levels, numbered);
        if (hardest.lines.values.empty() || demands.lines.median() > hardest.lines.median())
            hardest = demands;
    }
    const std::span<const Level> levels = microban.levels;
    print_row("Microban 1-50", levels.first(50));
    print_row("Microban 51-100", levels.subspan(50, 50));
    print_row("Microban 101-145", levels.subspan(100, 45));
    const Demands last_ten = print_row("Microban 146-155", levels.last(10));

    fmt::print("\nThe medians of the hardest set over those of Microban's last ten\n");
    bench::Figures figures;
    figures.at_least("box lines", hardest.lines.median() / last_ten.lines.median(), 1, "x");
    figures.at_least("box changes", hardest.changes.median() / last_ten.changes.median(), 1, "x");
    figures.at_least("solver's nodes", hardest.effort.median() / last_ten.effort.median(), 1, "x");
    return figures.exit_status();
}
