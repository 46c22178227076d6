// Which view and size a board gets in the room that there is.
#pragma once
#include "cells/terminal.h"
#include "render/layout.h"
#include "render/raster.h"

#include <functional>

namespace sokotty::inline render {

inline constexpr int smallest_fitted_tile = 3;
inline constexpr int largest_fitted_tile = 16;

/// What was chosen by hand is kept even if the board then scrolls.
struct FitRequest {
    std::optional<View> view;
    std::optional<int> tile;
    std::optional<int> pixel_tile; ///< Takes the place of `tile` in the pixels view.
    Abilities abilities;
    /// The tile size to use when the given one is the largest that fits. If empty, that one.
    std::function<int(int)> crisp_size;
    bool characters_grow = false; ///< To several lines a square, in a large room.

    /// The size that counts in a view that shows the skin.
    [[nodiscard]] std::optional<int>& tile_in(View shown) {
        return shown == View::pixels ? pixel_tile : tile;
    }
};

[[nodiscard]] bool can_show(View view, Abilities abilities);

[[nodiscard]] bool fits(Scale scale, Extent board, ScreenSize room);

/// Whether the request comes to the pixels view, which it then does for any board.
[[nodiscard]] bool gets_pixels(const FitRequest& request);

/// How images are shown beside the boards of that request.
[[nodiscard]] Raster raster_for(const FitRequest& request);

/// Pixels if there are any. Else the largest blocks that fit, then text of two columns a square,
/// then of one.
[[nodiscard]] Scale fitting_scale(Extent board, ScreenSize room, const FitRequest& request);

/// The tile size that is `steps` larger: each is a pixel in blocks, and a row in pixels.
[[nodiscard]] int stepped_tile(Scale scale, int steps);

[[nodiscard]] std::string_view name_of(View view);
/// Nothing for any other word, such as "auto".
[[nodiscard]] std::optional<View> view_named(std::string_view name);

} // namespace sokotty::inline render
