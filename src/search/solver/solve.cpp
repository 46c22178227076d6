#include "search/solver/solve.h"

#include "core/replay.h"
#include "search/solver/push_search.h"
#include "search/solver/solution.h"

namespace sokotty {
namespace {

using namespace solver;

/// For the maps and lists that have one entry for each square.
constexpr std::size_t working_bytes_per_square = 200;

SolveResult search(const Position& position, Meter& meter) {
    meter.set_aside(working_bytes_per_square * position.board().square_count());
    const Puzzle puzzle(position);
    Workspace space(puzzle, meter);
    PushSearch pushes(space, Way::forward);
    PushSearch pulls(space, Way::backward);
    while (!space.meeting) {
        PushSearch& narrower = pushes.waiting() <= pulls.waiting() ? pushes : pulls;
        if (narrower.waiting() == 0)
            return {Verdict::unsolvable};
        narrower.advance();
    }
    Replay played = replay(position, solution_in(space, *space.meeting));
    assert(played.solves());
    return played.solves() ? SolveResult{Verdict::solved, std::move(played.moves)} : SolveResult{};
}

} // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "unsolvable", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

SolveResult solve(const Position& position, const SearchLimits& limits) {
    if (position.is_solved())
        return {Verdict::solved};
    Budget budget(limits);
    Meter meter(budget, limits.memory);
    SolveResult result;
    try {
        result = search(position, meter);
    } catch (const OutOfBudget&) {
    } catch (const OutOfMemory&) {
    }
    result.effort = budget.nodes();
    result.seconds = budget.seconds();
    return result;
}

} // namespace sokotty
