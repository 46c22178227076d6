#include "search/solver/areas.h"

#include <algorithm>

namespace sokotty::solver {

Areas::Areas(const Puzzle& puzzle, Meter& meter)
    : puzzle_(puzzle), meter_(meter), squares_(puzzle.board().floor().size() + 1) {}

void Areas::survey(const SearchState& state) {
    meter_.work(puzzle_.board().square_count() / 32 + 2 * state.boxes().size());
    map_ = state.contents();
    ends_.assign(1, 0);
    complete_ = false;
    anchor_ = flood(state.player());
}

void Areas::find_corrals(const SearchState& state) {
    if (complete_)
        return;
    complete_ = true;
    for (const Square box : state.boxes()) {
        if (!is_present(box))
            continue;
        for (const Direction side : all_directions)
            if (map_[puzzle_.beside(box, side)] == vacant)
                flood(puzzle_.beside(box, side));
    }
}

// The solver's innermost loop. Walls are hard to predict, so it has no branch but its own.
Square Areas::flood(Square seed) {
    const auto area = static_cast<Occupant>(ends_.size());
    const std::size_t begin = ends_.back();
    const int stride = static_cast<int>(puzzle_.beside(Square{}, Direction::down));
    std::size_t end = begin;
    const auto visit = [&](Square square) {
        const Occupant found = map_[square];
        const auto is_new = static_cast<Occupant>(found == vacant);
        map_[square] = found | (area & (0 - is_new));
        squares_[end] = square;
        end += is_new;
    };
    visit(seed);
    Square lowest = seed;
    for (std::size_t next = begin; next < end; ++next) {
        const Square square = squares_[next];
        lowest = std::min(lowest, square);
        visit(shifted(square, -1));
        visit(shifted(square, 1));
        visit(shifted(square, -stride));
        visit(shifted(square, stride));
    }
    ends_.push_back(end);
    meter_.work(end - begin + 4);
    return lowest;
}

} // namespace sokotty::solver
