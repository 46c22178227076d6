// Shortens one solution in the background.
#pragma once
#include "app/common/job.h"
#include "search/optimizer/optimize.h"

namespace sokotty::inline app {

struct Shortened {
    Score before;
    OptimizeResult result;
    bool was_stopped = false;

    [[nodiscard]] bool has_gained() const { return score_of(result.moves) != before; }
    [[nodiscard]] std::string sentence() const;
};

class Shortener {
public:
    explicit Shortener(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Requires that `solution` wins from `start`.
    void start(const Position& start, const Moves& solution, Prefer prefer,
               const SearchLimits& most);
    /// What it has gained by then still comes from take(). False if it was not searching.
    bool stop() { return job_.is_running() && stop_.request_stop(); }

    /// While it runs; the text has the best counts so far.
    [[nodiscard]] std::optional<JobStatus> status() const;
    [[nodiscard]] std::optional<Shortened> take() { return job_.take(); }

private:
    Job<Shortened> job_;
    std::stop_source stop_;
};

} // namespace sokotty::inline app
