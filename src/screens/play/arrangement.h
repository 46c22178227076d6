// How the play screen shares out the window. The frame and the pane hold still from level to level,
// and the tiles shrink to fit between them. They go only where the board's view has no smaller size
// that fits, and the key line only if the board would otherwise scroll.
#pragma once
#include "render/layout.h"

#include <functional>

namespace sokotty::inline screens::inline play {

/// The ruler's room, to the left of the board and above it.
inline constexpr ScreenSize ruler_size{4, 1};

/// The inside of a pane that is this wide has room for two columns of facts.
inline constexpr int narrowest_wide_pane = 36;

/// A part that is left out is empty.
struct Arrangement {
    Scale scale;
    Rect window;
    Rect frame;
    Rect pane; ///< Beside the board, or in an upright window below it.
    Rect status;
    bool has_key_line = true;
    bool scrolls = false;
};

struct WantedParts {
    bool ruler = false;
    bool pane = true;
};

[[nodiscard]] Arrangement arrange(ScreenSize screen, Extent board, WantedParts wanted,
                                  const std::function<Scale(ScreenSize room)>& scale_for);

/// Where the result may stand without hiding the board: in the pane's place, or else in a margin.
/// Empty if there is no such room.
[[nodiscard]] Rect room_for_result(const Arrangement& parts, const Layout& board);

} // namespace sokotty::inline screens::inline play
