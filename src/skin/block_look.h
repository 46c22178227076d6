// The choices that decide how a skin's tiles look on the screen.
#pragma once
#include "skin/image.h"

namespace sokotty::inline skin {

enum class GoalMarks : std::uint8_t { when_needed, always, off };

/// Which walls are drawn with the skin's second wall tile.
enum class AlternativeWall : std::uint8_t { off, border, internal };

inline constexpr int smallest_with_grid = 4;

struct BlockLook {
    ColorDepth depth = ColorDepth::truecolor;
    bool enhance = true; ///< Makes small tiles easy to tell apart.
    GoalMarks goal_marks = GoalMarks::when_needed;
    bool grid = false; ///< Where the skin allows it, from smallest_with_grid up.
    Resize resize = Resize::average;
    AlternativeWall alternative_wall = AlternativeWall::off;
    bool back_and_forth = false; ///< Frames run 0 1 2 3 2 1.

    friend bool operator==(const BlockLook&, const BlockLook&) = default;
};

} // namespace sokotty::inline skin
