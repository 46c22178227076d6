#include "search/solver/solve.h"

#include "core/replay.h"
#include "search/solver/portfolio.h"
#include "search/solver/solution.h"

#include <new>
#include <thread>

namespace sokotty::inline search {
namespace {

using namespace solver;

/// For the maps and lists that have one entry for each square or box.
constexpr std::size_t solver_bytes_per_square = 256;
/// Memory that fills sooner than this is too small for a fresh start to do better.
constexpr std::uint64_t nodes_worth_a_fresh_start = 1'000'000;

SolveResult attempt(const Puzzle& puzzle, Meter& meter, int thread, std::uint64_t seed) {
    meter.set_aside(solver_bytes_per_square * puzzle.board().square_count());
    Workspace space(puzzle, meter);
    Portfolio(space, thread, seed).run();
    if (!space.meeting)
        return {Verdict::unsolvable};
    Replay played = replay(puzzle.start(), solution_in(space, *space.meeting));
    assert(played.solves());
    return played.solves() ? SolveResult{Verdict::solved, std::move(played.moves)} : SolveResult{};
}

/// With time or nodes left when the memory is full, it starts afresh and makes other choices.
SolveResult solve_on_one_thread(const Puzzle& puzzle, const SearchLimits& limits, int thread) {
    Budget budget(limits);
    Rng seeds(static_cast<std::uint64_t>(thread));
    SolveResult result;
    for (bool goes_on = !budget.exhausted(); goes_on;) {
        Meter meter(budget, limits.memory);
        goes_on = false;
        try {
            result = attempt(puzzle, meter, thread, seeds.next());
        } catch (const OutOfBudget&) {
            break;
        } catch (const std::bad_alloc&) {
            goes_on = (limits.seconds || limits.nodes) && meter.nodes() > nodes_worth_a_fresh_start;
        }
    }
    result.effort = budget.nodes();
    return result;
}

/// The threads share nothing but the puzzle. The first with an answer stops the others.
SolveResult solve_on_threads(const Puzzle& puzzle, const SearchLimits& limits) {
    const auto count = static_cast<std::size_t>(limits.threads);
    std::stop_source stop;
    const std::stop_callback relay(limits.stop, [&] { stop.request_stop(); });
    std::vector<SolveResult> results(count);
    const auto work = [&](std::size_t thread) {
        SearchLimits share = limits;
        share.memory /= count;
        share.stop = stop.get_token();
        if (share.nodes)
            *share.nodes /= count;
        if (thread != 0)
            share.on_progress = nullptr;
        results[thread] = solve_on_one_thread(puzzle, share, static_cast<int>(thread));
        if (results[thread].verdict != Verdict::unknown)
            stop.request_stop();
    };
    std::vector<std::jthread> others;
    for (std::size_t thread = 1; thread < count; ++thread)
        others.emplace_back(work, thread);
    work(0);
    others.clear();

    SolveResult answer;
    std::uint64_t effort = 0;
    for (SolveResult& result : results) {
        effort += result.effort;
        if (answer.verdict == Verdict::unknown)
            answer = std::move(result);
    }
    answer.effort = effort;
    return answer;
}

} // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "unsolvable", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

SolveResult solve(const Position& position, const SearchLimits& limits) {
    if (position.is_solved())
        return {Verdict::solved};
    const Budget clock({});
    const Puzzle puzzle(position);
    SolveResult result = limits.threads > 1 ? solve_on_threads(puzzle, limits)
                                            : solve_on_one_thread(puzzle, limits, 0);
    result.seconds = clock.seconds();
    return result;
}

} // namespace sokotty::inline search
