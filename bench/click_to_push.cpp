// Click-to-push on the largest and most awkward known cases: the path within one 60 Hz frame, and
// the squares that a box can reach within 2 ms.
#include "core/push_path.h"
#include "sources/source.h"
#include "support/bench.h"

#include <fmt/format.h>

namespace sokotty::bench {
namespace {

constexpr int runs = 5;
constexpr double frame_ms = 16;
constexpr double marks_ms = 2;

struct Slowest {
    double ms = 0;
    std::string title;

    void time(const std::string& name, const std::function<void()>& job) {
        if (const double taken = 1000 * cpu_seconds(job, runs); taken > ms)
            *this = {taken, name};
    }
};

Square square_in(const test::TsvRow& row, const std::string& name, const Board& board) {
    return board.at(std::stoi(row.at(name + "_col")), std::stoi(row.at(name + "_row")));
}

bool is_expected(const std::optional<Moves>& path, const test::TsvRow& row, Prefer prefer) {
    const bool by_pushes = prefer == Prefer::pushes;
    const std::string& moves = row.at(by_pushes ? "moves" : "best_moves");
    const std::string& pushes = row.at(by_pushes ? "pushes" : "best_moves_pushes");
    if (moves == "-")
        return !path;
    return path && score_of(*path) == Score{std::stoi(moves), std::stoi(pushes)};
}

int measure_cases() {
    const Collection levels = read_source(data_path("engine/push-paths.sok").string());
    Slowest by_pushes;
    Slowest by_moves;
    Slowest marks;
    int wrong = 0;
    for (const test::TsvRow& row : test::read_tsv(data_path("engine/push-paths.tsv"))) {
        const Position start = start_of(levels.levels.at(std::stoul(row.at("level")) - 1));
        const Square from = square_in(row, "from", start.board());
        const Square to = square_in(row, "to", start.board());
        for (const Prefer prefer : {Prefer::pushes, Prefer::moves}) {
            std::optional<Moves> path;
            Slowest& slowest = prefer == Prefer::pushes ? by_pushes : by_moves;
            slowest.time(row.at("title"), [&] { path = push_path(start, from, to, prefer); });
            wrong += is_expected(path, row, prefer) ? 0 : 1;
        }
        std::vector<Square> targets;
        marks.time(row.at("title"), [&] { targets = push_targets(start, from); });
    }

    Figures figures;
    const auto report = [&](std::string_view what, const Slowest& slowest, double limit) {
        figures.at_most(fmt::format("{}, slowest ({})", what, slowest.title), slowest.ms, limit,
                        "ms");
    };
    figures.at_most("wrong answers", wrong, 0);
    report("fewest pushes", by_pushes, frame_ms);
    report("fewest moves", by_moves, frame_ms);
    report("reachable squares", marks, marks_ms);
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main() {
    return sokotty::bench::measure_cases();
}
