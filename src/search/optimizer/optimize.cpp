#include "search/optimizer/optimize.h"

#include "core/replay.h"
#include "search/optimizer/reroute.h"
#include "search/optimizer/stretch_picker.h"
#include "search/optimizer/tidy.h"

#include <algorithm>
#include <future>
#include <mutex>

namespace sokotty::inline search {
namespace {

using namespace optimizer;

/// A thread with less is not worth starting.
constexpr std::size_t least_memory_for_a_thread = 2 * mebibyte;
/// For what has an entry for each square or each move, whatever the size of a search.
constexpr std::size_t working_bytes_per_square = 128;
constexpr std::size_t working_bytes_per_move = 32;

Moves spliced(const Moves& moves, std::size_t from, std::size_t count, const Moves& middle) {
    const auto first = moves.begin() + static_cast<std::ptrdiff_t>(from);
    Moves result(moves.begin(), first);
    result.insert(result.end(), middle.begin(), middle.end());
    result.insert(result.end(), first + static_cast<std::ptrdiff_t>(count), moves.end());
    return result;
}

/// The best solution so far, shared by all threads. It takes equal ones too, since a change that
/// gains nothing often makes way for one that does.
class BestSolution {
public:
    BestSolution(const Position& start, Moves moves, Prefer prefer)
        : start_(start), prefer_(prefer), score_(score_of(moves)), moves_(std::move(moves)) {}

    [[nodiscard]] Moves moves() const {
        const std::lock_guard lock(mutex_);
        return moves_;
    }
    [[nodiscard]] Score score() const {
        const std::lock_guard lock(mutex_);
        return score_;
    }

    /// Another thread may have changed what comes before or after the stretch in the meantime.
    void offer(const Moves& base, const Stretch& stretch, const Moves& better) {
        const std::lock_guard lock(mutex_);
        const std::size_t count = stretch.end - stretch.begin;
        const std::size_t rest = base.size() - stretch.begin;
        const bool taken =
            (stretch.end <= moves_.size() && take(spliced(moves_, stretch.begin, count, better))) ||
            (rest <= moves_.size() && take(spliced(moves_, moves_.size() - rest, count, better)));
        if (!taken)
            take(spliced(base, stretch.begin, count, better));
    }

private:
    bool take(const Moves& candidate) {
        Replay played = replay(start_, candidate);
        const Score score = score_of(played.moves);
        if (!played.solves() || is_better(score_, score, prefer_))
            return false;
        moves_ = std::move(played.moves);
        score_ = score;
        return true;
    }

    const Position& start_;
    Prefer prefer_;
    mutable std::mutex mutex_;
    Score score_;
    Moves moves_;
};

struct Task {
    const Position& start;
    Prefer prefer;
    BestSolution& best;
    std::size_t memory; ///< For one search.
};

/// Returns whether the best solution is now proved optimal.
bool improve(const Task& task, std::uint64_t seed, Budget& budget) {
    StretchPicker picker(seed, task.memory);
    Moves moves = task.best.moves();
    for (; !picker.has_given_up() && budget.spend(1 + moves.size() / 50);
         moves = task.best.moves()) {
        const Stretch stretch = picker.next(task.start, moves);
        const Rerouted result = reroute(stretch, task.prefer, picker.limits(), budget);
        if (result.moves)
            task.best.offer(moves, stretch, *result.moves);
        if (result.is_complete && stretch.is_whole_level(moves.size()))
            return true;
        picker.learn(result.is_complete,
                     result.moves && is_better(score_of(*result.moves), stretch.cost, task.prefer));
    }
    return false;
}

bool improve_together(const Task& task, int threads, SearchLimits limits, Budget& budget,
                      std::stop_source& ending) {
    limits.seconds.reset();
    limits.on_progress = {};
    limits.stop = ending.get_token();
    const auto work = [&](std::uint64_t seed, Budget& own) {
        const bool proved = improve(task, seed, own);
        if (proved || seed == 0)
            ending.request_stop();
        return proved;
    };
    std::vector<std::future<bool>> others;
    // Destroyed before `others`, which wait for their threads, even if something throws.
    const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> stop_others(
        &ending, [](std::stop_source* source) { source->request_stop(); });
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&, thread] {
            Budget own(limits);
            return work(static_cast<std::uint64_t>(thread), own);
        }));
    bool proved = work(0, budget);
    for (std::future<bool>& other : others)
        proved = other.get() || proved;
    return proved;
}

} // namespace

OptimizeResult optimize(const Position& start, const Moves& solution, Prefer prefer,
                        const SearchLimits& limits, const std::function<void(Score)>& on_best) {
    if (start.is_solved())
        return {.moves = {}, .is_optimal = true};
    std::stop_source ending;
    const std::stop_callback pass_on(limits.stop, [&] { ending.request_stop(); });
    std::optional<BestSolution> best;
    SearchLimits own = limits;
    own.stop = ending.get_token();
    own.on_progress = [&](const SearchProgress& progress) {
        if (best && on_best)
            on_best(best->score());
        if (limits.on_progress)
            limits.on_progress(progress);
    };
    Budget budget(own);
    best.emplace(start, tidy(start, replay(start, solution).moves, budget), prefer);

    const std::size_t working = working_bytes_per_square * start.board().square_count() +
                                working_bytes_per_move * solution.size();
    const std::size_t threads =
        std::clamp(limits.memory / (working + least_memory_for_a_thread), std::size_t{1},
                   static_cast<std::size_t>(std::max(limits.threads, 1)));
    const std::size_t share = limits.memory / threads;
    const bool proved =
        share > working && improve_together({start, prefer, *best, share - working},
                                            static_cast<int>(threads), limits, budget, ending);
    assert(replay(start, best->moves()).solves());
    return {best->moves(), proved, budget.seconds()};
}

} // namespace sokotty::inline search
