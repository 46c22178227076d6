#include "app/play/shortener.h"

#include "app/common/wording.h"

#include <fmt/format.h>

namespace sokotty::inline app {
namespace {

/// Unlike a hint it seldom ends early, and the later seconds gain little.
constexpr double share_of_time = 0.5;

} // namespace

std::string Shortened::sentence() const {
    if (has_gained())
        return fmt::format("Shortened from {} to {}{}.", score_text(before),
                           score_words(score_of(result.moves)),
                           result.is_optimal ? ": the best there is" : "");
    if (result.is_optimal)
        return "There is no shorter solution than this one.";
    return was_stopped ? "Stopped, with nothing gained." : "Nothing shorter was found in time.";
}

void Shortener::start(const Position& start, const Moves& solution, Prefer prefer,
                      const SearchLimits& most) {
    stop_ = {};
    job_.start([=, stop = stop_](const Worker& worker) mutable {
        const std::stop_callback pass_on(worker.stop, [&] { stop.request_stop(); });
        Score best = score_of(solution);
        const SearchLimits limits{.seconds = share_of_time * most.seconds.value(),
                                  .memory = most.memory,
                                  .stop = stop.get_token(),
                                  .on_progress = [&](const SearchProgress& progress) {
                                      worker.report(score_words(best), progress.fraction);
                                  }};
        OptimizeResult result =
            optimize(start, solution, prefer, limits, [&](Score score) { best = score; });
        return Shortened{score_of(solution), std::move(result), stop.stop_requested()};
    });
}

std::optional<JobStatus> Shortener::status() const {
    return job_.is_running() ? std::optional(job_.status()) : std::nullopt;
}

} // namespace sokotty::inline app
