// Progress as recordings, which a SOK file can hold, and back.
#pragma once
#include "store/play/progress.h"

namespace sokotty::inline store {

struct Export {
    std::string text;                  ///< SOK that an import reads. Empty if there is no level.
    std::vector<std::string> left_out; ///< A line for each thing that it lacks.
};

/// The levels, with the player's solutions and positions in place of those that they came with.
/// Throws Error if that is more than an import would read.
[[nodiscard]] Export export_levels(const Progress& progress, Collection collection);
/// The same for every level that has been played, and then `others` as they are.
[[nodiscard]] Export export_played(const Progress& progress, std::vector<Level> others = {});

struct Restored {
    std::size_t solutions = 0;
    std::size_t positions = 0;
};

/// Makes the level's solutions and saved games the player's, and counts those that were new.
/// Play that is under way stays where it stands; a saved game then becomes a branch.
Restored restore_progress(Progress& progress, const Level& level);

} // namespace sokotty::inline store
