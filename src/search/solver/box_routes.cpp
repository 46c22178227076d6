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
    loops_closed_ = islands_.loops_closed();
}

const std::vector<Stop>& BoxRoutes::explore(Square box, Way way, const TargetReach& reach) {
    const Gait& gait = puzzle_.gait(way);
    const auto is_open = [&](Square square) { return layout_->is_free(square) || square == box; };
    const auto can_move = [&](Square from, Direction side) {
        const Square to = gait.target(from, side);
        return reach.is_live(to, side) && is_open(to) && is_open(gait.footing(from, side));
    };
    const Sides first_sides = areas_->reached_sides(box);
    stops_.assign(1, {box, {}, first_sides, 0, static_cast<int>(areas_->count()), loops_closed_});
    if (std::none_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
            return has_side(first_sides, side) && can_move(box, side);
        }))
        return stops_;

    islands_.pick_up(box);
    const int other_areas = stops_[0].areas - islands_.land(box).split.areas;
    seen_[box] = first_sides;
    for (std::uint32_t next = 0; next < stops_.size(); ++next) {
        const Square from = stops_[next].box;
        for (unsigned sides = stops_[next].sides; sides != 0; sides &= sides - 1) {
            const auto side = static_cast<Direction>(std::countr_zero(sides));
            const Square to = gait.target(from, side);
            if ((seen_[to] & side_bit(side)) != 0 || !can_move(from, side))
                continue;
            const Landing landing = islands_.land(to);
            seen_[to] |= landing.split.joined(side);
            stops_.push_back({to, side, landing.split.joined(side), next,
                              other_areas + landing.split.areas,
                              islands_.loops_closed() + landing.loops_closed});
        }
    }
    for (const Stop& stop : stops_)
        seen_[stop.box] = 0;
    meter_.work(8 * stops_.size());
    return stops_;
}

} // namespace sokotty::solver
