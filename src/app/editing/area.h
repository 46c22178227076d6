// Rectangles on the editor's sheet, which has no edges: its coordinates may be negative.
#pragma once
#include "core/geometry.h"

#include <algorithm>

namespace sokotty::editing {

struct Area {
    Point corner; ///< The top left square.
    Extent extent;

    /// The smallest that holds both squares.
    [[nodiscard]] static constexpr Area between(Point a, Point b) {
        const Point low{std::min(a.col, b.col), std::min(a.row, b.row)};
        return {low, {std::max(a.col, b.col) - low.col + 1, std::max(a.row, b.row) - low.row + 1}};
    }

    [[nodiscard]] constexpr bool empty() const { return extent.area() == 0; }
    [[nodiscard]] constexpr Point last() const { return at({extent.width - 1, extent.height - 1}); }

    /// From coordinates that count from the corner, and back.
    [[nodiscard]] constexpr Point at(Point inside) const {
        return {corner.col + inside.col, corner.row + inside.row};
    }
    [[nodiscard]] constexpr Point local(Point square) const {
        return {square.col - corner.col, square.row - corner.row};
    }

    [[nodiscard]] constexpr bool contains(Point square) const {
        return extent.contains(local(square));
    }
    [[nodiscard]] constexpr bool contains(Area other) const {
        return contains(other.corner) && contains(other.last());
    }

    [[nodiscard]] constexpr Area with(Point square) const {
        if (empty())
            return between(square, square);
        return between(between(corner, square).corner, between(last(), square).last());
    }
    /// Requires an area that is not empty.
    [[nodiscard]] constexpr Area grown(int columns, int rows) const {
        return {at({-columns, -rows}), {extent.width + 2 * columns, extent.height + 2 * rows}};
    }

    friend constexpr bool operator==(Area, Area) = default;
};

} // namespace sokotty::editing
