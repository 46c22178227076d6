// What there is to watch of a level.
#pragma once
#include "store/play/open_level.h"

namespace sokotty::inline app {

struct ReplayLine {
    std::string title;
    Moves moves;
    Origin origin = Origin::own_replay; ///< What moves get that are taken from it.
};

/// The player's solutions, their present line, and the solutions that came with the level.
[[nodiscard]] std::vector<ReplayLine> replay_lines(const Level& level, const OpenLevel& record);

} // namespace sokotty::inline app
