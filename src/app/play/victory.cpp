#include "app/play/victory.h"

#include "app/library/stars.h"
#include "core/words.h"

namespace sokotty::inline app {
namespace {

std::string moves_or_pushes(int moves, int pushes) {
    return moves > 0 ? counted(moves, "move") : counted(pushes, "push", "pushes");
}

/// By how much `score` beats one of the records, if it does.
std::optional<std::string> lead_over(const BestScores& best, Score score) {
    if (is_better(score, best.by_moves, Prefer::moves))
        return moves_or_pushes(best.by_moves.moves - score.moves,
                               best.by_moves.pushes - score.pushes);
    if (!is_better(score, best.by_pushes, Prefer::pushes))
        return std::nullopt;
    const int pushes = best.by_pushes.pushes - score.pushes;
    return moves_or_pushes(pushes > 0 ? 0 : best.by_pushes.moves - score.moves, pushes);
}

} // namespace

bool Victory::has_star() const {
    return !helped && earns_star(BestScores{score, score}, best_known);
}

std::string Victory::verdict() const {
    if (helped)
        return "Solved with help";
    if (!best_known)
        return "Well done";
    if (!has_star())
        return moves_or_pushes(score.moves - best_known->by_moves.moves,
                               score.pushes - best_known->by_moves.pushes) +
               " over";
    const std::optional<std::string> lead = lead_over(*best_known, score);
    return lead ? "★ " + *lead + " under" : "★ Equals the best";
}

std::optional<std::string> Victory::gain() const {
    const auto lead = records_before && !helped ? lead_over(*records_before, score) : std::nullopt;
    return lead ? std::optional(*lead + " fewer than before") : std::nullopt;
}

} // namespace sokotty::inline app
