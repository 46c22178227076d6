// Where a board lies on the screen. Drawing and hit-testing share one Layout.
#pragma once
#include "cells/screen_geometry.h"
#include "core/geometry.h"

#include <optional>

namespace sokotty::inline render {

enum class View : std::uint8_t { ascii, text, blocks };

/// How large a square is drawn, in pixels: a pixel is one column wide and half a row high.
struct Scale {
    View view = View::ascii;
    int width = 1;
    int height = 2;

    [[nodiscard]] static constexpr Scale ascii() { return {View::ascii, 1, 2}; }
    [[nodiscard]] static constexpr Scale text(int columns) { return {View::text, columns, 2}; }
    [[nodiscard]] static constexpr Scale blocks(int tile) { return {View::blocks, tile, tile}; }

    [[nodiscard]] constexpr ScreenSize size_of(Extent board) const {
        return {board.width * width, (board.height * height + 1) / 2};
    }
    friend constexpr bool operator==(Scale, Scale) = default;
};

struct Layout {
    Scale scale;
    Extent board;
    Rect window;        ///< Nothing is drawn outside it.
    ScreenPoint origin; ///< The board's top left cell; outside the window when scrolled.

    /// The cells that hit `square`, not cut to the window. With an odd tile size, a cell that two
    /// squares share belongs to the upper one.
    [[nodiscard]] Rect cells_of(Point square) const;
    [[nodiscard]] std::optional<Point> square_at(ScreenPoint cell) const;

    /// The cells of the whole board, not cut to the window.
    [[nodiscard]] Rect cells() const;
    [[nodiscard]] bool scrolls() const { return cells().intersection(window) != cells(); }
};

[[nodiscard]] Layout centred_layout(Scale scale, Extent board, Rect window);

} // namespace sokotty::inline render
