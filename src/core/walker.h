#pragma once
#include "core/position.h"

namespace sokotty {

/// Finds many walks on one board, each at the cost of the squares that it looks at.
class Walker {
public:
    explicit Walker(const Board& board) : arrivals_(board) {}

    /// As walk_path.
    [[nodiscard]] std::optional<Moves> path(const Position& position, Square to);

private:
    static constexpr int unreached = INT32_MAX;

    /// Of the shortest walks to a square, those with the fewest turns.
    struct Arrival {
        int distance = unreached;
        int turns = 0;
        unsigned headings = 0; ///< A bit for each direction that such a walk can end in.
    };

    void spread(const Position& position, Square square);

    SquareMap<Arrival> arrivals_;
    std::vector<Square> queue_;
};

} // namespace sokotty
