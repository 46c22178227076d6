#include "search/solver/deadlocks/freeze.h"

#include <algorithm>
#include <utility>

namespace sokotty::solver {

Freeze::Freeze(const Puzzle& puzzle, Meter& meter, Way way, const TargetReach& reach)
    : puzzle_(puzzle), meter_(meter), way_(way), gait_(puzzle.gait(way)), reach_(reach),
      marks_(puzzle.board()) {}

template <class IsSolid>
bool Freeze::can_move(Square box, IsSolid is_solid) const {
    return std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
        const Square target = gait_.target(box, side);
        return reach_.is_live(target, side) && !is_solid(target) &&
               !is_solid(gait_.footing(box, side));
    });
}

const std::vector<Square>& Freeze::find(const Layout& layout, std::span<const Square> seeds) {
    gather(layout, seeds);
    if (cluster_.empty())
        return cluster_;
    meter_.work(16 * cluster_.size());
    strike_out_loose_boxes(layout);
    std::erase_if(cluster_, [&](Square box) {
        return std::exchange(marks_[box], Mark::none) == Mark::loose;
    });
    return cluster_;
}

void Freeze::gather(const Layout& layout, std::span<const Square> seeds) {
    cluster_.clear();
    const auto consider = [&](Square box) {
        if (marks_[box] == Mark::none &&
            !can_move(box, [&](Square square) { return !layout.is_free(square); })) {
            marks_[box] = Mark::held;
            cluster_.push_back(box);
        }
    };
    for (const Square seed : seeds)
        if (is_present(seed))
            consider(seed);
    for (std::size_t next = 0; next < cluster_.size();) {
        const Square box = cluster_[next++];
        for (const Direction side : all_directions) {
            if (layout.is_wall(gait_.target(box, side)))
                continue;
            for (const Square square : {gait_.target(box, side), gait_.footing(box, side)})
                if (layout.has_box(square))
                    consider(square);
        }
    }
}

void Freeze::strike_out_loose_boxes(const Layout& layout) {
    const auto is_solid = [&](Square square) {
        return layout.is_wall(square) || marks_[square] == Mark::held;
    };
    doubted_ = cluster_;
    while (!doubted_.empty()) {
        const Square box = doubted_.back();
        doubted_.pop_back();
        if (marks_[box] != Mark::held || !can_move(box, is_solid))
            continue;
        marks_[box] = Mark::loose;
        for (const Direction side : all_directions) {
            if (layout.is_wall(gait_.target(box, side)))
                continue;
            for (const Square square : {gait_.target(box, side), gait_.footing(box, side)})
                if (marks_[square] == Mark::held)
                    doubted_.push_back(square);
        }
    }
}

bool Freeze::any_astray(const Layout& layout) const {
    return std::any_of(cluster_.begin(), cluster_.end(),
                       [&](Square box) { return !puzzle_.accepts(way_, box, layout.tag_at(box)); });
}

bool Freeze::kills(Layout& layout, Step step) {
    cluster_.clear();
    if (can_move(step.to,
                 [&](Square square) { return square != step.from && !layout.is_free(square); }))
        return false;
    const std::size_t box = layout.box_at(step.from);
    layout.move_box(box, step.to);
    find(layout, {&step.to, 1});
    const bool dead = any_astray(layout);
    layout.move_box(box, step.from);
    return dead;
}

} // namespace sokotty::solver
