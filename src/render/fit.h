// Which view and size a board gets in the room that there is.
#pragma once
#include "cells/terminal.h"
#include "render/layout.h"

#include <functional>

namespace sokotty::inline render {

inline constexpr int smallest_fitted_tile = 3;
inline constexpr int largest_fitted_tile = 16;

/// What was chosen by hand is kept even if the board then scrolls.
struct FitRequest {
    std::optional<View> view;
    std::optional<int> tile;
    Abilities abilities;
    /// The tile size to use when the given one is the largest that fits. If empty, that one.
    std::function<int(int)> crisp_size;
};

[[nodiscard]] bool can_show(View view, Abilities abilities);

[[nodiscard]] bool fits(Scale scale, Extent board, ScreenSize room);

/// The largest tile that fits, then text of two columns a square, then of one.
[[nodiscard]] Scale fitting_scale(Extent board, ScreenSize room, const FitRequest& request);

[[nodiscard]] std::string_view name_of(View view);
/// Nothing for any other word, such as "auto".
[[nodiscard]] std::optional<View> view_named(std::string_view name);

} // namespace sokotty::inline render
