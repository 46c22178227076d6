#include "search/solver/box_routes.h"

#include <algorithm>
#include <bit>

namespace sokotty::solver {

BoxRoutes::BoxRoutes(const Puzzle& puzzle, Meter& meter)
    : puzzle_(puzzle), meter_(meter), islands_(puzzle, meter), seen_(puzzle.board()) {}

void BoxRoutes::survey(const Layout& layout, const Areas& areas) {
    layout_ = &layout;
    areas_ = &areas;
    islands_.survey(layout);
    clutter_ = {static_cast<int>(areas.count()), islands_.loops_closed()};
}

/// Fills `stops_`, unless it comes to a square that `is_enough`; then it returns true.
template <class IsEnough>
bool BoxRoutes::spread(Square box, Way way, const TargetReach& reach, IsEnough is_enough) {
    const Gait& gait = puzzle_.gait(way);
    const auto is_open = [&](Square square) { return layout_->is_free(square) || square == box; };
    const auto can_move = [&](Square from, Direction side) {
        const Square to = gait.target(from, side);
        return reach.is_live(to, side) && is_open(to) && is_open(gait.footing(from, side));
    };
    const Sides first_sides = areas_->reached_sides(box);
    stops_.assign(1, {box, {}, first_sides, 0, clutter_});
    if (std::none_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
            return has_side(first_sides, side) && can_move(box, side);
        }))
        return false;

    islands_.pick_up(box);
    without_box_ = {clutter_.areas + 1 - islands_.land(box).split.areas, islands_.loops_closed()};
    bool enough = false;
    seen_[box] = first_sides;
    for (std::uint32_t next = 0; next < stops_.size() && !enough; ++next) {
        const Square from = stops_[next].box;
        for (unsigned sides = stops_[next].sides; sides != 0; sides &= sides - 1) {
            const auto side = static_cast<Direction>(std::countr_zero(sides));
            const Square to = gait.target(from, side);
            if ((seen_[to] & side_bit(side)) != 0 || !can_move(from, side))
                continue;
            enough = enough || is_enough(to);
            const Landing landing = islands_.land(to);
            seen_[to] |= landing.split.joined(side);
            stops_.push_back({to,
                              side,
                              landing.split.joined(side),
                              next,
                              {without_box_.areas + landing.split.areas - 1,
                               without_box_.loops_closed + landing.loops_closed}});
        }
    }
    for (const Stop& stop : stops_)
        seen_[stop.box] = 0;
    meter_.work(8 * stops_.size());
    return enough;
}

const std::vector<Stop>& BoxRoutes::explore(Square box, Way way, const TargetReach& reach) {
    spread(box, way, reach, [](Square) { return false; });
    return stops_;
}

bool BoxRoutes::can_escape(Square box, Way way, const TargetReach& reach, int distance) {
    return spread(box, way, reach, [&](Square square) {
        return puzzle_.straight_distance(box, square) >= distance;
    });
}

} // namespace sokotty::solver
