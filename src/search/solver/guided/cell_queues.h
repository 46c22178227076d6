// The moves that a feature search has yet to try, in one queue for each cell of its feature space.
#pragma once
#include "search/solver/guided/features.h"

#include <map>

namespace sokotty::solver {

using VisitId = std::uint32_t;
using CellId = std::uint32_t;

struct QueuedMove {
    Rank rank;
    std::uint32_t weight = 0; ///< Grows along a line with each move that no advisor named.
    VisitId from = 0;
    BoxMove step;
};

class CellQueues {
public:
    explicit CellQueues(Meter& meter) : meter_(meter), cells_(&meter), numbers_(&meter) {}

    /// The cell called `name`, in which a position of `rank` has been found. A new cell is next.
    CellId enter(Rank name, Rank rank);

    /// Every other turn goes to the best cell, and the rest to all in rotation. Nothing if all
    /// are empty.
    [[nodiscard]] std::optional<CellId> next_turn();

    void push(CellId cell, const QueuedMove& move);
    /// The lightest move, and of those the best.
    [[nodiscard]] std::optional<QueuedMove> pop(CellId cell);

private:
    struct FeatureCell {
        Metered<QueuedMove> heap;
        Rank best;
    };

    Meter& meter_;
    Metered<FeatureCell> cells_;
    std::pmr::map<Rank, CellId> numbers_;
    bool is_turn_of_best_ = true;
    std::size_t rotation_ = 0;
};

} // namespace sokotty::solver
