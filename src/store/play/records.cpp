#include "store/play/records.h"

namespace sokotty::inline store {

const Solution* best_solution(const std::vector<Solution>& solutions, Prefer prefer, bool helped) {
    const Solution* best = nullptr;
    for (const Solution& solution : solutions) {
        if (solution.helped() == helped &&
            (best == nullptr || is_better(score_of(solution.moves), score_of(best->moves), prefer)))
            best = &solution;
    }
    return best;
}

bool BestScores::improve(Score score) {
    const BestScores before = *this;
    if (is_better(score, by_moves, Prefer::moves))
        by_moves = score;
    if (is_better(score, by_pushes, Prefer::pushes))
        by_pushes = score;
    return *this != before;
}

bool improve(std::optional<BestScores>& best, Score score) {
    if (best)
        return best->improve(score);
    best = {score, score};
    return true;
}

} // namespace sokotty::inline store
