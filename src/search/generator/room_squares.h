// Sets of squares as bits, for rooms small enough to be searched millions of times a second.
#pragma once
#include "core/geometry.h"
#include "core/rng.h"

#include <bit>

namespace sokotty::generator {

/// A square of a room: row * 16 + column. Column 15 is never floor, so rows do not wrap.
using RoomSquare = std::uint8_t;

inline constexpr Extent max_room{15, 8};
inline constexpr std::size_t square_count = 128;

[[nodiscard]] constexpr RoomSquare square_at(Point point) {
    return static_cast<RoomSquare>(point.row * 16 + point.col);
}

[[nodiscard]] constexpr Point point_of(RoomSquare square) {
    return {square % 16, square / 16};
}

/// Requires that the result is within max_room.
[[nodiscard]] constexpr RoomSquare next(RoomSquare square, Direction direction) {
    constexpr std::array offsets{-1, -16, 1, 16};
    return static_cast<RoomSquare>(square + offsets[index(direction)]);
}

struct RoomSquares {
    std::uint64_t top = 0;    ///< Rows 0 to 3.
    std::uint64_t bottom = 0; ///< Rows 4 to 7.

    [[nodiscard]] static constexpr RoomSquares of(RoomSquare square) {
        const std::uint64_t in_bottom = square / 64U;
        return {(in_bottom ^ 1U) << (square % 64U), in_bottom << (square % 64U)};
    }

    /// All that come before `square` in reading order.
    [[nodiscard]] static constexpr RoomSquares before(RoomSquare square) {
        const RoomSquares one = of(square);
        return {one.top - 1, one.top != 0 ? 0 : one.bottom - 1};
    }

    [[nodiscard]] constexpr bool empty() const { return (top | bottom) == 0; }
    [[nodiscard]] constexpr bool has(RoomSquare square) const {
        return !(*this & of(square)).empty();
    }
    [[nodiscard]] constexpr int count() const { return std::popcount(top) + std::popcount(bottom); }

    /// The first in reading order. Requires one.
    [[nodiscard]] constexpr RoomSquare first() const {
        return static_cast<RoomSquare>(top != 0 ? std::countr_zero(top)
                                                : 64 + std::countr_zero(bottom));
    }

    /// Every square, one step on. The result may hold squares that are no floor.
    [[nodiscard]] constexpr RoomSquares moved(Direction direction) const {
        switch (direction) {
        case Direction::left: return {top >> 1U, bottom >> 1U};
        case Direction::right: return {top << 1U, bottom << 1U};
        case Direction::up: return {top >> 16U | bottom << 48U, bottom >> 16U};
        case Direction::down: break;
        }
        return {top << 16U, bottom << 16U | top >> 48U};
    }

    [[nodiscard]] constexpr RoomSquares neighbours() const {
        return moved(Direction::left) | moved(Direction::up) | moved(Direction::right) |
               moved(Direction::down);
    }

    /// All that can be walked to from these squares over `open` ones.
    [[nodiscard]] constexpr RoomSquares flooded(RoomSquares open) const {
        RoomSquares area = *this;
        for (RoomSquares front = area; !front.empty(); area |= front)
            front = front.neighbours() & (open - area);
        return area;
    }

    friend constexpr RoomSquares operator|(RoomSquares a, RoomSquares b) {
        return {a.top | b.top, a.bottom | b.bottom};
    }
    friend constexpr RoomSquares operator&(RoomSquares a, RoomSquares b) {
        return {a.top & b.top, a.bottom & b.bottom};
    }
    friend constexpr RoomSquares operator^(RoomSquares a, RoomSquares b) {
        return {a.top ^ b.top, a.bottom ^ b.bottom};
    }
    friend constexpr RoomSquares operator-(RoomSquares a, RoomSquares b) {
        return {a.top & ~b.top, a.bottom & ~b.bottom};
    }
    constexpr RoomSquares& operator|=(RoomSquares other) { return *this = *this | other; }
    constexpr RoomSquares& operator-=(RoomSquares other) { return *this = *this - other; }
    friend constexpr bool operator==(RoomSquares, RoomSquares) = default;

    // A set is its own iterator, in reading order: what is left of it shrinks to nothing.
    [[nodiscard]] constexpr RoomSquares begin() const { return *this; }
    [[nodiscard]] static constexpr RoomSquares end() { return {}; }
    constexpr RoomSquare operator*() const { return first(); }
    constexpr RoomSquares& operator++() {
        if (top != 0)
            top &= top - 1;
        else
            bottom &= bottom - 1;
        return *this;
    }
};

[[nodiscard]] constexpr std::uint64_t hash_of(RoomSquares squares, std::uint64_t salt = 0) {
    return scramble(squares.top + (squares.bottom ^ salt << 20U) * 0x9e3779b97f4a7c15U);
}

[[nodiscard]] inline RoomSquares rectangle(Extent extent, Point corner = {}) {
    RoomSquares squares;
    for_each_point(extent, [&](Point point) {
        squares |= RoomSquares::of(square_at({corner.col + point.col, corner.row + point.row}));
    });
    return squares;
}

/// Requires a square.
[[nodiscard]] inline RoomSquare pick(RoomSquares squares, Rng& rng) {
    for (int skip = rng.between(0, squares.count() - 1); skip > 0; --skip)
        ++squares;
    return squares.first();
}

} // namespace sokotty::generator
