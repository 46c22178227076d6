// Sets of squares as bits, for rooms small enough to be searched millions of times a second.
#pragma once
#include "core/geometry.h"
#include "core/rng.h"

#include <bit>

namespace sokotty::generator {

/// A square of a room: row * 16 + column. Column 15 is never floor, so rows do not wrap.
using Spot = std::uint8_t;

inline constexpr Extent max_room{15, 8};
inline constexpr std::size_t spot_count = 128;

[[nodiscard]] constexpr Spot spot_at(Point point) {
    return static_cast<Spot>(point.row * 16 + point.col);
}

[[nodiscard]] constexpr Point point_of(Spot spot) {
    return {spot % 16, spot / 16};
}

/// Requires that the result is within max_room.
[[nodiscard]] constexpr Spot next(Spot spot, Direction direction) {
    constexpr std::array offsets{-1, -16, 1, 16};
    return static_cast<Spot>(spot + offsets[index(direction)]);
}

struct Spots {
    std::uint64_t top = 0;    ///< Rows 0 to 3.
    std::uint64_t bottom = 0; ///< Rows 4 to 7.

    [[nodiscard]] static constexpr Spots of(Spot spot) {
        const std::uint64_t in_bottom = spot / 64U;
        return {(in_bottom ^ 1U) << (spot % 64U), in_bottom << (spot % 64U)};
    }

    /// All that come before `spot` in reading order.
    [[nodiscard]] static constexpr Spots before(Spot spot) {
        const Spots one = of(spot);
        return {one.top - 1, one.top != 0 ? 0 : one.bottom - 1};
    }

    [[nodiscard]] constexpr bool empty() const { return (top | bottom) == 0; }
    [[nodiscard]] constexpr bool has(Spot spot) const { return !(*this & of(spot)).empty(); }
    [[nodiscard]] constexpr int count() const { return std::popcount(top) + std::popcount(bottom); }

    /// The first in reading order. Requires one.
    [[nodiscard]] constexpr Spot first() const {
        return static_cast<Spot>(top != 0 ? std::countr_zero(top) : 64 + std::countr_zero(bottom));
    }

    /// Every spot, one step on. The result may hold spots that are no floor.
    [[nodiscard]] constexpr Spots moved(Direction direction) const {
        switch (direction) {
        case Direction::left: return {top >> 1U, bottom >> 1U};
        case Direction::right: return {top << 1U, bottom << 1U};
        case Direction::up: return {top >> 16U | bottom << 48U, bottom >> 16U};
        case Direction::down: break;
        }
        return {top << 16U, bottom << 16U | top >> 48U};
    }

    [[nodiscard]] constexpr Spots neighbours() const {
        return moved(Direction::left) | moved(Direction::up) | moved(Direction::right) |
               moved(Direction::down);
    }

    /// All that can be walked to from these spots over `open` ones.
    [[nodiscard]] constexpr Spots flooded(Spots open) const {
        Spots area = *this;
        for (Spots front = area; !front.empty(); area |= front)
            front = front.neighbours() & (open - area);
        return area;
    }

    friend constexpr Spots operator|(Spots a, Spots b) {
        return {a.top | b.top, a.bottom | b.bottom};
    }
    friend constexpr Spots operator&(Spots a, Spots b) {
        return {a.top & b.top, a.bottom & b.bottom};
    }
    friend constexpr Spots operator^(Spots a, Spots b) {
        return {a.top ^ b.top, a.bottom ^ b.bottom};
    }
    friend constexpr Spots operator-(Spots a, Spots b) {
        return {a.top & ~b.top, a.bottom & ~b.bottom};
    }
    constexpr Spots& operator|=(Spots other) { return *this = *this | other; }
    constexpr Spots& operator-=(Spots other) { return *this = *this - other; }
    friend constexpr bool operator==(Spots, Spots) = default;

    // A set is its own iterator, in reading order: what is left of it shrinks to nothing.
    [[nodiscard]] constexpr Spots begin() const { return *this; }
    [[nodiscard]] static constexpr Spots end() { return {}; }
    constexpr Spot operator*() const { return first(); }
    constexpr Spots& operator++() {
        if (top != 0)
            top &= top - 1;
        else
            bottom &= bottom - 1;
        return *this;
    }
};

[[nodiscard]] constexpr std::uint64_t hash_of(Spots spots, std::uint64_t salt = 0) {
    return scramble(spots.top + (spots.bottom ^ salt << 20U) * 0x9e3779b97f4a7c15U);
}

[[nodiscard]] inline Spots rectangle(Extent extent, Point corner = {}) {
    Spots spots;
    for_each_point(extent, [&](Point point) {
        spots |= Spots::of(spot_at({corner.col + point.col, corner.row + point.row}));
    });
    return spots;
}

/// Requires a spot.
[[nodiscard]] inline Spot pick(Spots spots, Rng& rng) {
    for (int skip = rng.between(0, spots.count() - 1); skip > 0; --skip)
        ++spots;
    return spots.first();
}

} // namespace sokotty::generator
