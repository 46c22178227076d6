// Which sides of a box the player can walk between, told from the eight squares around it.
//
// Walls and boxes that touch, even by a corner, form an island. A box cuts the floor in two exactly
// when it touches one island at two separate places, since it then closes a loop. So with the
// islands numbered, the question needs no flood.
#pragma once
#include "core/geometry.h"

#include <span>

namespace sokotty::inline analysis {

/// A set of the four sides of a square, a bit for each Direction.
using Sides = std::uint8_t;

[[nodiscard]] constexpr Sides side_bit(Direction side) {
    return static_cast<Sides>(1U << index(side));
}

[[nodiscard]] constexpr bool has_side(Sides sides, Direction side) {
    return (sides & side_bit(side)) != 0;
}

inline constexpr Sides every_side = 15;

/// Places on the ring run clockwise from the left neighbour, so sides are even and corners odd.
inline constexpr std::size_t ring_size = 8;

/// What to add to a square's index to get to each place, with rows `stride` apart.
[[nodiscard]] constexpr std::array<int, ring_size> ring_offsets(int stride) {
    return {-1, -stride - 1, -stride, -stride + 1, 1, stride + 1, stride, stride - 1};
}

/// How a box on one square divides the free squares beside it.
struct Split {
    std::uint16_t links = 0; ///< Four bits for each side: the sides that it is joined to.
    std::uint8_t areas = 0;  ///< Separate groups of sides; 0 if no side is free.

    /// The free sides within walking reach of `side`, itself included. Requires a free side.
    [[nodiscard]] constexpr Sides joined(Direction side) const {
        return static_cast<Sides>((unsigned{links} >> (4 * index(side))) & 15U);
    }
};

namespace ring_detail {

/// The ring as barriers that alternate with gaps of free sides.
struct Shape {
    std::uint8_t barriers = 0;
    Sides free = 0;
    std::array<std::uint8_t, 4> place{}; ///< One blocked place of each barrier.
    std::array<Sides, 4> gap{};          ///< The free sides that follow each barrier.
};

constexpr Shape shape_of(unsigned blocked) {
    const auto is_blocked = [&](std::size_t place) {
        return ((blocked >> (place % ring_size)) & 1U) != 0;
    };
    Shape shape;
    for (const Direction side : all_directions) {
        const std::size_t place = 2 * index(side);
        if (is_blocked(place))
            continue;
        shape.free |= side_bit(side);
        const std::size_t before = place + (is_blocked(place + 7) ? 7 : 6);
        if (!is_blocked(before))
            continue;
        shape.place[shape.barriers] = static_cast<std::uint8_t>(before % ring_size);
        Sides& gap = shape.gap[shape.barriers++];
        for (std::size_t at = place; !is_blocked(at); ++at)
            gap |= at % 2 == 0 ? side_bit(all_directions[at / 2 % 4]) : Sides{0};
    }
    return shape;
}

inline constexpr auto shapes = [] {
    std::array<Shape, 1U << ring_size> all{};
    for (unsigned blocked = 0; blocked < all.size(); ++blocked)
        all[blocked] = shape_of(blocked);
    return all;
}();

/// Links that join each of `sides` to all of them.
constexpr unsigned clique(unsigned sides) {
    return sides * ((sides & 1U) | (sides & 2U) << 3U | (sides & 4U) << 6U | (sides & 8U) << 9U);
}

} // namespace ring_detail

/// One place of each unbroken stretch of walls and boxes on a ring that has a free side.
[[nodiscard]] inline std::span<const std::uint8_t> barriers_of(unsigned blocked) {
    const ring_detail::Shape& shape = ring_detail::shapes[blocked];
    return {shape.place.data(), shape.barriers};
}

/// `blocked` has a bit for each place with a wall or a box, and `island_at(place)` numbers those.
/// The islands are those of the board without the box in the middle.
template <class IslandAt>
[[nodiscard]] Split split_by_box(unsigned blocked, IslandAt island_at) {
    using ring_detail::clique;
    const ring_detail::Shape& shape = ring_detail::shapes[blocked];
    unsigned links = clique(shape.free);
    unsigned areas = shape.free == 0 ? 0 : 1;
    for (std::size_t last = 1; last < shape.barriers; ++last) {
        const auto island = island_at(shape.place[last]);
        unsigned inside = 0;
        for (std::size_t first = last; first-- > 0;) {
            inside |= shape.gap[first];
            if (island_at(shape.place[first]) == island) {
                links &= clique(inside) | clique(shape.free & ~inside);
                ++areas;
                break;
            }
        }
    }
    return {static_cast<std::uint16_t>(links), static_cast<std::uint8_t>(areas)};
}

} // namespace sokotty::inline analysis
