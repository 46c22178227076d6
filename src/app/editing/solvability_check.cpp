#include "app/editing/solvability_check.h"

#include "search/optimizer/optimize.h"

namespace sokotty::editing {
namespace {

/// The solver's first answer wanders, and would make any level look long.
constexpr std::uint64_t shortening_nodes = 1'000'000;

std::pair<Rows, Numbering> puzzle_of(const Editor& editor) {
    return {editor.level().rows, editor.level().numbering};
}

SolveResult short_solution(const Position& start, SearchLimits limits, const Worker& worker) {
    limits.stop = worker.stop;
    limits.on_progress = [&](const SearchProgress& progress) {
        worker.report("Solving", progress.fraction);
    };
    SolveResult result = solve(start, limits);
    if (result.verdict != Verdict::solved || result.moves.empty())
        return result;
    limits.nodes = shortening_nodes;
    limits.on_progress = [&](const SearchProgress& progress) {
        worker.report("Shortening", progress.fraction);
    };
    result.moves = optimize(start, result.moves, Prefer::pushes, limits).moves;
    return result;
}

} // namespace

void SolvabilityCheck::start(const Editor& editor, const SearchLimits& limits) {
    asked_ = puzzle_of(editor);
    job_.start([start = Position(editor.assessment().board), limits](const Worker& worker) {
        return short_solution(start, limits, worker);
    });
}

std::optional<Verdict> SolvabilityCheck::collect(Editor& editor) {
    if (job_.is_running() && asked_ != puzzle_of(editor))
        job_.cancel();
    const std::optional<SolveResult> result = job_.take();
    if (!result)
        return std::nullopt;
    if (result->verdict == Verdict::solved)
        editor.add_solution(result->moves);
    if (result->verdict == Verdict::unsolvable)
        refuted_ = asked_;
    return result->verdict;
}

bool SolvabilityCheck::has_refuted(const Editor& editor) const {
    return refuted_ && *refuted_ == puzzle_of(editor);
}

} // namespace sokotty::editing
