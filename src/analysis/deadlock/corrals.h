// Areas that boxes keep the player out of.
#pragma once
#include "analysis/deadlock/fence_search.h"

namespace sokotty::deadlock {

class Corrals {
public:
    explicit Corrals(const Board& board) : board_(&board), search_(board) {}

    /// The boxes of a corral that can be neither entered nor finished; empty if none is found.
    /// Those near the player are tried first.
    [[nodiscard]] std::vector<Square> find(const Zones& zones, const LoosePosition& loose,
                                           const Approach& approach, WorkLeft& work);

private:
    const Board* board_;
    FenceSearch search_;
};

} // namespace sokotty::deadlock
