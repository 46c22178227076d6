// Where a board lies on the screen. Drawing and hit-testing share one Layout.
#pragma once
#include "cells/screen_geometry.h"
#include "core/geometry.h"

#include <algorithm>
#include <optional>

namespace sokotty::inline render {

enum class View : std::uint8_t { ascii, text, blocks, pixels };

/// How large a square is drawn. Only in the blocks view may it end in the middle of a cell.
struct Scale {
    View view = View::ascii;
    int width = 1;    ///< Columns.
    int height = 2;   ///< Half rows.
    Extent picture{}; ///< The pixels of a square, in the pixels view.

    [[nodiscard]] static constexpr Scale ascii() { return {View::ascii, 1, 2}; }
    [[nodiscard]] static constexpr Scale text(int columns) { return {View::text, columns, 2}; }
    [[nodiscard]] static constexpr Scale blocks(int tile) { return {View::blocks, tile, tile}; }
    /// With as many columns as make it most nearly square.
    [[nodiscard]] static constexpr Scale pixels(int rows, Extent cell) {
        const int columns = std::max(1, (2 * rows * cell.height + cell.width) / (2 * cell.width));
        return {View::pixels, columns, 2 * rows, {columns * cell.width, rows * cell.height}};
    }

    [[nodiscard]] constexpr bool shows_skin() const { return view >= View::blocks; }
    /// The size that the player is told, in pixels. Requires shows_skin().
    [[nodiscard]] constexpr int tile() const {
        return view == View::pixels ? picture.height : width;
    }
    /// The pixels of a cell. Requires shows_skin().
    [[nodiscard]] constexpr Extent cell() const {
        return view == View::pixels ? Extent{picture.width / width, 2 * picture.height / height}
                                    : Extent{1, 2};
    }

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
