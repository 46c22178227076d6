// Progress as recordings, which a SOK file can hold, and back.
#pragma once
#include "store/play/progress.h"

namespace sokotty::inline store {

/// `level` with the player's solutions and positions in place of those that it came with.
[[nodiscard]] Level with_progress(const Progress& progress, Level level);

struct Restored {
    std::size_t solutions = 0;
    std::size_t positions = 0;
};

/// Makes the level's solutions and saved games the player's, and counts those that were new.
/// Play that is under way stays where it stands; a saved game then becomes a branch.
Restored restore_progress(Progress& progress, const Level& level);

} // namespace sokotty::inline store
