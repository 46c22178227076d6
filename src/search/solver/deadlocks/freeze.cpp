#include "search/solver/deadlocks/freeze.h"

#include <algorithm>
#include <utility>

namespace sokotty::solver {

Freeze::Freeze(const Puzzle& puzzle, Meter& meter, Way way, const TargetReach& reach)
    : puzzle_(puzzle), meter_(meter), way_(way), offsets_(puzzle.offsets(way)), reach_(reach),
      marks_(puzzle.board()) {}

template <class IsSolid>
bool Freeze::can_move(Square box, IsSolid is_solid) const {
    return std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
        const Square target = offsets_.target(box, side);
        return reach_.is_live(target, side) && !is_solid(target) &&
               !is_solid(offsets_.footing(box, side));
    });
}

const std::vector<Square>& Freeze::find(const SearchState& state, std::span<const Square> seeds) {
    gather(state, seeds);
    if (cluster_.empty())
        return cluster_;
    meter_.work(16 * cluster_.size());
    strike_out_loose_boxes(state);
    std::erase_if(cluster_, [&](Square box) {
        return std::exchange(marks_[box], Hold::none) == Hold::loose;
    });
    return cluster_;
}

void Freeze::gather(const SearchState& state, std::span<const Square> seeds) {
    cluster_.clear();
    const auto consider = [&](Square box) {
        if (marks_[box] == Hold::none &&
            !can_move(box, [&](Square square) { return !state.is_free(square); })) {
            marks_[box] = Hold::held;
            cluster_.push_back(box);
        }
    };
    for (const Square seed : seeds)
        if (is_present(seed))
            consider(seed);
    for (std::size_t next = 0; next < cluster_.size();) {
        const Square box = cluster_[next++];
        for (const Direction side : all_directions) {
            if (state.is_wall(offsets_.target(box, side)))
                continue;
            for (const Square square : {offsets_.target(box, side), offsets_.footing(box, side)})
                if (state.has_box(square))
                    consider(square);
        }
    }
}

void Freeze::strike_out_loose_boxes(const SearchState& state) {
    const auto is_solid = [&](Square square) {
        return state.is_wall(square) || marks_[square] == Hold::held;
    };
    doubted_ = cluster_;
    while (!doubted_.empty()) {
        const Square box = doubted_.back();
        doubted_.pop_back();
        if (marks_[box] != Hold::held || !can_move(box, is_solid))
            continue;
        marks_[box] = Hold::loose;
        for (const Direction side : all_directions) {
            if (state.is_wall(offsets_.target(box, side)))
                continue;
            for (const Square square : {offsets_.target(box, side), offsets_.footing(box, side)})
                if (marks_[square] == Hold::held)
                    doubted_.push_back(square);
        }
    }
}

bool Freeze::any_astray(const SearchState& state) const {
    return std::any_of(cluster_.begin(), cluster_.end(),
                       [&](Square box) { return !puzzle_.accepts(way_, box, state.tag_at(box)); });
}

bool Freeze::kills(SearchState& state, BoxMove step) {
    cluster_.clear();
    if (can_move(step.to,
                 [&](Square square) { return square != step.from && !state.is_free(square); }))
        return false;
    const std::size_t box = state.box_at(step.from);
    state.move_box(box, step.to);
    find(state, {&step.to, 1});
    const bool dead = any_astray(state);
    state.move_box(box, step.from);
    return dead;
}

} // namespace sokotty::solver
