// All that decides a level, apart from the seed.
#pragma once
#include "search/generator/pull_search.h"

namespace sokotty::generator {

struct Recipe {
    RoomStyle style;
    RoomSquares clear;  ///< No box starts here.
    RoomSquares parked; ///< A box starts on each of these.
    /// Of the search in each room. A low complexity makes a gentle level in the neatest room for
    /// it.
    PullLimits reach;
    std::uint64_t effort = 0; ///< The arrangements to look at, over all rooms.
    /// The arrangements to spend on the solution, if more than `reach` allows.
    std::size_t polish = 0;
};

} // namespace sokotty::generator
