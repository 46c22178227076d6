// How the play screen shares out the window. The board comes first: the side pane gives way to it,
// then the frame, and the key line only if the board would otherwise scroll.
#pragma once
#include "render/layout.h"

#include <functional>

namespace sokotty::inline screens::inline play {

/// The ruler's room, to the left of the board and above it.
inline constexpr ScreenSize ruler_size{4, 1};

/// A part that is left out is empty.
struct Arrangement {
    Scale scale;
    Rect window;
    Rect frame;
    Rect side;
    Rect status;
    bool has_key_line = true;
    bool scrolls = false;
};

[[nodiscard]] Arrangement arrange(ScreenSize screen, Extent board, bool has_ruler,
                                  const std::function<Scale(ScreenSize room)>& scale_for);

} // namespace sokotty::inline screens::inline play
