// How a feature search describes and compares positions.
#pragma once
#include "search/solver/box_routes.h"

#include <algorithm>

namespace sokotty::solver {

/// Lower is better in each, unless a guide says otherwise. It uses those that it has a meaning for.
struct Features {
    int todo = 0;     ///< The work left. No advisor adds to it.
    int areas = 0;    ///< Separate stretches of free floor.
    int cuts = 0;     ///< Passages that boxes block: the areas, and the loops closed.
    int strays = 0;   ///< Boxes that are where they should not be.
    int blockers = 0; ///< Boxes that hinder others, or are hindered.
    int distance = 0; ///< Summed over the boxes.
};

[[nodiscard]] inline Features features_of(int todo, Clutter clutter) {
    return {todo, clutter.areas, clutter.areas + clutter.loops_closed};
}

/// Several numbers in one, which compares as they would in order. Lower is better.
class Rank {
public:
    constexpr Rank() = default;
    [[nodiscard]] static constexpr Rank worst() { return Rank(UINT64_MAX); }

    /// Values beyond what `bits` can hold count as the same.
    [[nodiscard]] constexpr Rank then(int value, unsigned bits) const {
        return Rank(bits_ << bits | static_cast<unsigned>(std::clamp(value, 0, most(bits))));
    }
    [[nodiscard]] constexpr Rank then_highest(int value, unsigned bits) const {
        return then(most(bits) - value, bits);
    }

    /// Behind every rank that leaves the highest bit free.
    [[nodiscard]] constexpr Rank demoted() const { return Rank(bits_ | std::uint64_t{1} << 63U); }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    friend constexpr bool operator==(Rank, Rank) = default;
    friend constexpr bool operator<(Rank a, Rank b) { return a.bits_ < b.bits_; }

private:
    explicit constexpr Rank(std::uint64_t bits) : bits_(bits) {}
    [[nodiscard]] static constexpr int most(unsigned bits) {
        return static_cast<int>((1U << bits) - 1);
    }

    std::uint64_t bits_ = 0;
};

/// A macro move, and the position after it.
struct MoveOption {
    BoxMove step;
    Features features;
    Rank rank;
    bool follows_up = false; ///< The move before changed where this box can go.
    bool dead = false;
    bool advised = false;
};

using MoveOptions = Metered<MoveOption>;

} // namespace sokotty::solver
