#include "app/play/inquiry.h"

#include "analysis/deadlock.h"
#include "search/optimizer/optimize.h"

#include <algorithm>

namespace sokotty::inline app {
namespace {

/// Most of what a solver's wandering adds is gone by then.
constexpr std::uint64_t nodes_for_shortening = 300'000;
constexpr double share_for_shortening = 0.1;
/// Of the time that is left, so that a position that is too hard leaves some for earlier ones.
constexpr double share_for_a_probe = 0.3;

/// Spreads one allowance over several searches, and reports on them as one.
class Inquiry {
public:
    Inquiry(const Position& any, const Trails& trails, SearchAllowance allowance,
            const Worker& worker)
        : trails_(trails), allowance_(allowance), worker_(worker), check_(any.shared_board()) {}

    SolveResult probe(const Position& position, double share) {
        if (worker_.stop.stop_requested())
            return {};
        if (check_.find(position))
            return {Verdict::unsolvable};
        std::optional<Moves> known = trails_.follow(position);
        if (!known)
            known = trails_.rejoin(position);
        if (known)
            return {Verdict::solved, std::move(*known)};
        const double left = (1 - share_for_shortening) * allowance_.seconds - clock_.seconds();
        return left > 0 ? solve(position, limits(share * left)) : SolveResult{};
    }

    Moves shorten(const Position& position, const Moves& solution) {
        SearchLimits brief = limits(share_for_shortening * allowance_.seconds);
        brief.nodes = nodes_for_shortening;
        return optimize(position, solution, Prefer::pushes, brief).moves;
    }

private:
    SearchLimits limits(double seconds) {
        return {.seconds = seconds,
                .memory = allowance_.memory_mib * mebibyte,
                .stop = worker_.stop,
                .on_progress = [this](const SearchProgress&) {
                    worker_.report({}, std::min(clock_.seconds() / allowance_.seconds, 1.0));
                }};
    }

    const Trails& trails_;
    SearchAllowance allowance_;
    const Worker& worker_;
    Budget clock_{{}};
    DeadlockCheck check_;
};

/// For each number of pushes, the most moves of `line` that make no more.
std::vector<std::ptrdiff_t> stops_on(const Moves& line) {
    std::vector<std::ptrdiff_t> stops;
    for (std::size_t made = 0; made <= line.size(); ++made)
        if (made == line.size() || line[made].pushes)
            stops.push_back(static_cast<std::ptrdiff_t>(made));
    return stops;
}

} // namespace

Finding look_ahead(const Position& position, const Trails& trails, SearchAllowance allowance,
                   const Worker& worker) {
    Inquiry inquiry(position, trails, allowance, worker);
    const SolveResult result = inquiry.probe(position, 1);
    if (result.verdict != Verdict::solved)
        return {.verdict = result.verdict};
    return {.verdict = Verdict::solved,
            .position = position,
            .solution = inquiry.shorten(position, result.moves)};
}

// A line is solvable up to some push and lost from there on. So this steps back by 1, 2, 4 and
// more pushes until a position is solvable, and then halves the gap.
Finding look_back(const Position& start, const Moves& line, const Trails& trails,
                  SearchAllowance allowance, const Worker& worker) {
    Inquiry inquiry(start, trails, allowance, worker);
    const std::vector<std::ptrdiff_t> stops = stops_on(line);
    Finding finding;
    std::size_t low = 0; // The stops from `low` up to `high` are still in question.
    std::size_t high = stops.size();
    for (std::size_t stride = 1; low < high; stride *= 2) {
        const std::size_t stop =
            finding.position ? (low + high) / 2 : stops.size() - std::min(stride, stops.size());
        const Position position = start.after({line.begin(), line.begin() + stops[stop]});
        SolveResult result = inquiry.probe(position, stop == 0 ? 1 : share_for_a_probe);
        if (result.verdict == Verdict::solved) {
            finding.verdict = Verdict::solved;
            finding.position = position;
            finding.solution = std::move(result.moves);
            low = stop + 1;
        } else {
            finding.is_next_lost = result.verdict == Verdict::unsolvable;
            finding.is_end_lost = finding.is_end_lost || finding.is_next_lost;
            high = stop;
        }
    }
    if (finding.position)
        finding.solution = inquiry.shorten(*finding.position, finding.solution);
    else if (finding.is_next_lost)
        finding.verdict = Verdict::unsolvable;
    return finding;
}

} // namespace sokotty::inline app
