#include "app/library/stars.h"

namespace sokotty::inline app {

bool earns_star(const std::optional<BestScores>& own, const std::optional<BestScores>& best_known) {
    return own && best_known &&
           (!is_better(best_known->by_moves, own->by_moves, Prefer::moves) ||
            !is_better(best_known->by_pushes, own->by_pushes, Prefer::pushes));
}

LevelStatus status_of(const LevelEntry& entry, const LevelSummary& summary) {
    if (!entry.key)
        return LevelStatus::unplayable;
    if (earns_star(summary.own, entry.best_known))
        return LevelStatus::best;
    if (summary.is_solved())
        return LevelStatus::solved;
    return summary.is_under_way() ? LevelStatus::under_way : LevelStatus::untouched;
}

Tally tally_of(const Progress& progress, const LevelSet& set) {
    Tally tally;
    for (const LevelEntry& entry : set.entries()) {
        if (!entry.key)
            continue;
        const LevelSummary summary = progress.summary(*entry.key);
        tally.levels.push_back(status_of(entry, summary));
        tally.solved += summary.is_solved() ? 1U : 0U;
        tally.stars += tally.levels.back() == LevelStatus::best ? 1U : 0U;
        tally.offers_stars = tally.offers_stars || entry.best_known;
        tally.time += summary.time_spent;
    }
    return tally;
}

} // namespace sokotty::inline app
