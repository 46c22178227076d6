// The live verdict: what keeps a drawing from being a good level.
#pragma once
#include "formats/collection.h"

namespace sokotty::editing {

struct Assessment {
    /// Null if it cannot be played. It may be played with faults, such as a gap in its wall.
    std::shared_ptr<const Board> board;
    /// Phrases such as "5 boxes, 4 goals", the most pressing first.
    std::vector<std::string> faults;
    /// The squares that those speak of.
    std::vector<Point> culprits;
    /// Its floor is what walls enclose, so none spills out through a gap.
    Plan plan;
    /// Those that count: within the player's reach, or all if there is no player.
    int boxes = 0;
    int goals = 0;
};

/// Assessment::plan alone, which costs far less.
[[nodiscard]] Plan enclosed_plan(const Rows& rows, const Numbering& numbering);

[[nodiscard]] Assessment assess(const Rows& rows, const Numbering& numbering);

} // namespace sokotty::editing
