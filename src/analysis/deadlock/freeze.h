// Boxes that can never move again without being lost.
#pragma once
#include "analysis/deadlock/loose_position.h"
#include "analysis/deadlock/zones.h"

namespace sokotty::deadlock {

class Freeze {
public:
    explicit Freeze(const Board& board) : held_(board) {}

    /// The frozen ones among `suspects`, with the boxes that hold them. It always goes to the end,
    /// in time that grows with the number of boxes that touch.
    [[nodiscard]] std::vector<Square> find(const Zones& zones, const Boxes& boxes,
                                           std::span<const Square> suspects, WorkLeft& work);

private:
    SquareMap<std::uint8_t> held_; ///< All zero between calls.
};

} // namespace sokotty::deadlock
