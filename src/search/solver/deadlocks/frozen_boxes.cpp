#include "search/solver/deadlocks/frozen_boxes.h"

#include <algorithm>
#include <utility>

namespace sokotty::solver {

FrozenBoxes::FrozenBoxes(const Puzzle& puzzle, Meter& meter, Way way, const TargetReach& reach)
    : puzzle_(puzzle), meter_(meter), way_(way), offsets_(puzzle.offsets(way)), reach_(reach),
      freeze_(puzzle.board(), way) {}

const std::vector<Square>& FrozenBoxes::find(const SearchState& state,
                                             std::span<const Square> seeds) {
    struct View {
        const SearchState& state;
        const MoveOffsets& offsets;
        const TargetReach& reach;

        bool has_box(Square square) const { return is_present(square) && state.has_box(square); }
        bool is_free(Square square) const { return state.is_free(square); }
        bool is_wall(Square square) const { return state.is_wall(square); }
        bool is_live(Square box, Direction side) const {
            return reach.is_live(offsets.target(box, side), side);
        }
        bool looks_at(Square box, Direction side) const {
            return !state.is_wall(offsets.target(box, side));
        }
    };
    freeze_.find(View{state, offsets_, reach_}, seeds);
    meter_.work(16 * freeze_.tested());
    return frozen();
}

bool FrozenBoxes::any_astray(const SearchState& state) const {
    return std::any_of(frozen().begin(), frozen().end(),
                       [&](Square box) { return !puzzle_.accepts(way_, box, state.tag_at(box)); });
}

bool FrozenBoxes::kills(SearchState& state, BoxMove step) {
    const auto is_clear = [&](Square square) {
        return square == step.from || state.is_free(square);
    };
    // Nearly always the box can move on, which is quicker seen without making the step.
    for (const Direction side : all_directions)
        if (const Square next = offsets_.target(step.to, side);
            reach_.is_live(next, side) && is_clear(next) &&
            is_clear(offsets_.footing(step.to, side)))
            return false;
    const std::size_t box = state.box_at(step.from);
    state.move_box(box, step.to);
    find(state, {&step.to, 1});
    const bool dead = any_astray(state);
    state.move_box(box, step.from);
    return dead;
}

} // namespace sokotty::solver
