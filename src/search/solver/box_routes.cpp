#include "search/solver/box_routes.h"

#include <algorithm>
#include <bit>

namespace sokotty::solver {

BoxRoutes::BoxRoutes(const Puzzle& puzzle, Meter& meter)
    : puzzle_(puzzle), meter_(meter), islands_(puzzle, meter), seen_(puzzle.board()) {}

void BoxRoutes::survey(const SearchState& state, const Areas& areas) {
    state_ = &state;
    areas_ = &areas;
    islands_.survey(state);
    clutter_ = {static_cast<int>(areas.count()), islands_.loops_closed()};
}

/// Fills `waypoints_`, unless it comes to a square that `is_enough`; then it returns true.
template <class IsEnough>
bool BoxRoutes::spread(Square box, Way way, const TargetReach& reach, IsEnough is_enough) {
    const MoveOffsets& offsets = puzzle_.offsets(way);
    const auto is_open = [&](Square square) { return state_->is_free(square) || square == box; };
    const auto can_move = [&](Square from, Direction side) {
        const Square to = offsets.target(from, side);
        return reach.is_live(to, side) && is_open(to) && is_open(offsets.footing(from, side));
    };
    const Sides first_sides = areas_->reached_sides(box);
    waypoints_.assign(1, {box, {}, first_sides, 0, clutter_});
    if (std::none_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
            return has_side(first_sides, side) && can_move(box, side);
        }))
        return false;

    islands_.pick_up(box);
    without_box_ = {clutter_.areas + 1 - islands_.land(box).split.areas, islands_.loops_closed()};
    bool enough = false;
    seen_[box] = first_sides;
    for (std::uint32_t next = 0; next < waypoints_.size() && !enough; ++next) {
        const Square from = waypoints_[next].box;
        for (unsigned sides = waypoints_[next].sides; sides != 0; sides &= sides - 1) {
            const auto side = static_cast<Direction>(std::countr_zero(sides));
            const Square to = offsets.target(from, side);
            if ((seen_[to] & side_bit(side)) != 0 || !can_move(from, side))
                continue;
            enough = enough || is_enough(to);
            const Landing landing = islands_.land(to);
            seen_[to] |= landing.split.joined(side);
            waypoints_.push_back({to,
                                  side,
                                  landing.split.joined(side),
                                  next,
                                  {without_box_.areas + landing.split.areas - 1,
                                   without_box_.loops_closed + landing.loops_closed}});
        }
    }
    for (const Waypoint& waypoint : waypoints_)
        seen_[waypoint.box] = 0;
    meter_.work(8 * waypoints_.size());
    return enough;
}

const std::vector<Waypoint>& BoxRoutes::explore(Square box, Way way, const TargetReach& reach) {
    spread(box, way, reach, [](Square) { return false; });
    return waypoints_;
}

bool BoxRoutes::can_escape(Square box, Way way, const TargetReach& reach, int distance) {
    return spread(box, way, reach, [&](Square square) {
        return puzzle_.straight_distance(box, square) >= distance;
    });
}

} // namespace sokotty::solver
