// Directions, coordinates on a board, and rectangular arrays of things.
#pragma once
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sokotty {

/// Clockwise, in the order of the letters LURD.
enum class Direction : std::uint8_t { left, up, right, down };

inline constexpr std::array all_directions{Direction::left, Direction::up, Direction::right,
                                           Direction::down};

[[nodiscard]] constexpr std::size_t index(Direction direction) {
    return static_cast<std::size_t>(direction);
}

[[nodiscard]] constexpr Direction clockwise(Direction direction) {
    return all_directions[(index(direction) + 1) % 4];
}

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    return all_directions[(index(direction) + 2) % 4];
}

/// COL,ROW, counted from 0 at the top left of a board as it is written.
struct Point {
    int col = 0;
    int row = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

[[nodiscard]] constexpr Point operator+(Point point, Direction direction) {
    constexpr std::array<Point, 4> steps{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return {point.col + steps[index(direction)].col, point.row + steps[index(direction)].row};
}

/// The size of a board, in squares.
struct Extent {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.col >= 0 && point.col < width && point.row >= 0 && point.row < height;
    }
    [[nodiscard]] constexpr std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    friend constexpr bool operator==(Extent, Extent) = default;
};

template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Extent extent, const T& fill = {})
        : extent_(extent), items_(extent.area(), fill) {}

    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] int width() const { return extent_.width; }
    [[nodiscard]] int height() const { return extent_.height; }
    [[nodiscard]] bool contains(Point point) const { return extent_.contains(point); }
    T& operator[](Point point) { return items_[offset(point)]; }
    const T& operator[](Point point) const { return items_[offset(point)]; }

    /// Row by row.
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t offset(Point point) const {
        assert(contains(point));
        return Extent{extent_.width, point.row}.area() + static_cast<std::size_t>(point.col);
    }

    Extent extent_;
    std::vector<T> items_;
};

/// Calls `visit` with every point of `extent`, in reading order.
template <class Visit>
void for_each_point(Extent extent, Visit visit) {
    for (int row = 0; row < extent.height; ++row)
        for (int col = 0; col < extent.width; ++col)
            visit(Point{col, row});
}

} // namespace sokotty
