// Places on the screen, in cells from 0 at the top left.
#pragma once
#include <algorithm>

namespace sokotty::inline cells {

struct ScreenPoint {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(ScreenPoint, ScreenPoint) = default;
};

struct ScreenSize {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(ScreenSize, ScreenSize) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// One past the last column, and one past the last row.
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(ScreenPoint point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr Rect inset(int columns, int rows) const {
        return {x + columns, y + rows, std::max(0, width - 2 * columns),
                std::max(0, height - 2 * rows)};
    }
    [[nodiscard]] constexpr Rect intersection(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }
    /// The `n`th line of the rectangle.
    [[nodiscard]] constexpr Rect line(int n) const { return intersection({x, y + n, width, 1}); }

    friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace sokotty::inline cells
