// The islands of walls and boxes (see analysis/ring.h), with one box picked up.
//
// They tell in constant time what putting the box down somewhere does to the floor: which sides of
// it stay joined, how many areas there are then, and how many loops it closes.
#pragma once
#include "search/solver/meter.h"
#include "search/solver/search_state.h"

namespace sokotty::solver {

struct Landing {
    Split split;
    int loops_closed = 0; ///< Ways round an island of walls that the box would cut.
};

class Islands {
public:
    Islands(const Puzzle& puzzle, Meter& meter);

    /// Takes in the boxes of a state, with none picked up.
    void survey(const SearchState& state);
    /// Puts back the box picked up before, if any.
    void pick_up(Square box);

    /// Requires a floor square that is free, or the one of the box picked up.
    [[nodiscard]] Landing land(Square square) const;
    /// By the boxes that are on the board.
    [[nodiscard]] int loops_closed() const { return loops_closed_; }

private:
    /// An island of walls, or after all of those, a box.
    using Obstacle = std::uint32_t;

    void toggle(Square box);
    void join_all_but(Obstacle left_out);
    [[nodiscard]] Obstacle root(Obstacle obstacle) const;

    const Puzzle& puzzle_;
    Meter& meter_;
    Obstacle wall_count_ = 0;
    SquareMap<Obstacle> obstacles_;
    SquareMap<std::uint16_t> rings_; ///< The blocked places around each square.
    std::vector<Square> boxes_;
    std::vector<std::pair<Obstacle, Obstacle>> contacts_;
    std::vector<Obstacle> parents_; ///< The lowest obstacle is the root, so walls come first.
    Square picked_{};
    bool joins_every_box_ = false;
    int loops_closed_ = 0;
};

} // namespace sokotty::solver
