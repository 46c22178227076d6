// The islands of walls and boxes (see analysis/ring.h), with one box picked up.
//
// They tell in constant time what putting the box down somewhere does to the floor: which sides of
// it stay joined, how many areas there are then, and how many loops it closes.
#pragma once
#include "search/solver/layout.h"
#include "search/solver/meter.h"

namespace sokotty::solver {

struct Landing {
    Split split;
    int loops_closed = 0; ///< Ways round an island of walls that the box would cut.
};

class Islands {
public:
    Islands(const Puzzle& puzzle, Meter& meter);

    /// Takes in the boxes of a layout, with none picked up.
    void survey(const Layout& layout);
    /// Puts back the box picked up before, if any.
    void pick_up(Square box);

    /// Requires a floor square that is free, or the one of the box picked up.
    [[nodiscard]] Landing land(Square square) const;
    /// By the boxes that are on the board.
    [[nodiscard]] int loops_closed() const { return loops_closed_; }

private:
    /// An island of walls, or after all of those, a box.
    using Piece = std::uint32_t;

    void number_walls();
    void toggle(Square box);
    void join_all_but(Piece left_out);
    [[nodiscard]] Piece root(Piece piece) const;

    const Puzzle& puzzle_;
    Meter& meter_;
    Piece wall_count_ = 0;
    SquareMap<Piece> pieces_;
    SquareMap<std::uint16_t> rings_; ///< The blocked places around each square.
    std::vector<Square> boxes_;
    std::vector<std::pair<Piece, Piece>> contacts_;
    std::vector<Piece> parents_; ///< The lowest piece is the root, so walls come first.
    Square picked_{};
    bool joins_every_box_ = false;
    int loops_closed_ = 0;
};

} // namespace sokotty::solver
