// "Ask the solver": a search in the background, whose answer holds for one board only.
#pragma once
#include "app/common/job.h"
#include "app/editing/editor.h"
#include "search/solver/solve.h"

namespace sokotty::editing {

class SolvabilityCheck {
public:
    explicit SolvabilityCheck(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Requires a level that can be played. Of `limits`, the time and the memory are used.
    void start(const Editor& editor, const SearchLimits& limits);
    void cancel() { job_.cancel(); }
    [[nodiscard]] bool is_running() const { return job_.is_running(); }
    [[nodiscard]] JobStatus status() const { return job_.status(); }

    /// The answer, once; a solution goes to the editor. A search ends if its board has changed.
    std::optional<Verdict> collect(Editor& editor);

    /// Whether the solver has proved that the board, as it stands, has no solution.
    [[nodiscard]] bool has_refuted(const Editor& editor) const;

private:
    using Puzzle = std::pair<Rows, Numbering>;

    Job<SolveResult> job_;
    Puzzle asked_;
    std::optional<Puzzle> refuted_;
};

} // namespace sokotty::editing
