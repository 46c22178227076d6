// The separate stretches of free floor in a state: the player's, and the corrals.
#pragma once
#include "search/solver/meter.h"
#include "search/solver/search_state.h"

namespace sokotty::solver {

/// Areas are numbered from 1.
inline constexpr Occupant players_area = 1;

class Areas {
public:
    Areas(const Puzzle& puzzle, Meter& meter);

    /// Finds the player's area only.
    void survey(const SearchState& state);
    /// After `survey`, finds the others.
    void find_corrals(const SearchState& state);

    /// As in the state, but with the number of its area on a free square.
    [[nodiscard]] Occupant operator[](Square square) const { return map_[square]; }
    [[nodiscard]] bool is_reached(Square square) const { return map_[square] == players_area; }
    [[nodiscard]] Sides reached_sides(Square square) const {
        unsigned sides = 0;
        for (const Direction side : all_directions)
            sides |= unsigned{is_reached(puzzle_.beside(square, side))} << index(side);
        return static_cast<Sides>(sides);
    }

    /// The player's lowest square, which stands for his whole area.
    [[nodiscard]] Square anchor() const { return anchor_; }
    [[nodiscard]] Occupant count() const { return static_cast<Occupant>(ends_.size() - 1); }
    [[nodiscard]] std::span<const Square> squares(Occupant area) const {
        return {&squares_[ends_[area - 1]], ends_[area] - ends_[area - 1]};
    }

private:
    Square flood(Square seed);

    const Puzzle& puzzle_;
    Meter& meter_;
    SquareMap<Occupant> map_;
    std::vector<Square> squares_;
    std::vector<std::size_t> ends_;
    Square anchor_{};
    bool complete_ = false;
};

} // namespace sokotty::solver
