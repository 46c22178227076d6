// The slow questions behind hints and rewinding. They block, and are meant for a Job.
#pragma once
#include "app/common/job.h"
#include "app/play/trails.h"
#include "app/session.h"
#include "search/solver/solve.h"

namespace sokotty::inline app {

struct Finding {
    /// `solved` if some position is proved solvable, `unsolvable` if all are proved lost.
    Verdict verdict = Verdict::unknown;
    std::optional<Position> position{}; ///< The last solvable one, just before its next push.
    Moves solution{};                   ///< From there, shortened.
    bool is_next_lost = false;          ///< The push that follows is proved fatal.
    bool is_end_lost = false;
};

/// Whether and how `position` can be won.
[[nodiscard]] Finding look_ahead(const Position& position, const Trails& trails,
                                 SearchAllowance allowance, const Worker& worker);

/// The last position on `line` that can be proved solvable.
[[nodiscard]] Finding look_back(const Position& start, const Moves& line, const Trails& trails,
                                SearchAllowance allowance, const Worker& worker);

} // namespace sokotty::inline app
