#include "analysis/deadlock/corrals.h"

namespace sokotty::deadlock {
namespace {

constexpr AreaId players_area = 1;

/// Numbers the free squares that hang together with `first`.
Corral survey(const Zones& zones, const Boxes& boxes, Square first, AreaId area,
              SquareMap<AreaId>& areas) {
    Corral corral{.area = area, .goals = 0, .fence = {}};
    std::vector<Square> pending{first};
    areas[first] = area;
    while (!pending.empty()) {
        const Square square = pending.back();
        pending.pop_back();
        corral.goals += zones.board().is_goal(square) ? 1U : 0U;
        for (const Direction side : all_directions) {
            const Square next = zones.board().next(square, side);
            if (areas[next] == area || !zones.is_open(next))
                continue;
            areas[next] = area;
            (boxes.has(next) ? corral.fence : pending).push_back(next);
        }
    }
    for (const Square box : corral.fence)
        areas[box] = 0;
    return corral;
}

/// The fence with the boxes that touch it or share another corral with it, nearest first, until
/// there are as many as a search can take.
std::vector<Square> widen(const Zones& zones, const Boxes& boxes, const SquareMap<AreaId>& areas,
                          std::vector<Square> fence) {
    constexpr std::size_t most_squares = 3 * FenceSearch::most_boxes;
    std::vector<Square> seen = fence;
    for (std::size_t next = 0; next < seen.size() && seen.size() < most_squares; ++next) {
        for (const Direction side : all_directions) {
            const Square square = zones.board().next(seen[next], side);
            if (!zones.is_open(square) || areas[square] == players_area ||
                std::find(seen.begin(), seen.end(), square) != seen.end())
                continue;
            seen.push_back(square);
            if (boxes.has(square) && fence.size() < FenceSearch::most_boxes)
                fence.push_back(square);
        }
    }
    return fence;
}

} // namespace

std::vector<Square> Corrals::find(const Zones& zones, const LoosePosition& loose,
                                  const Approach& approach, WorkLeft& work) {
    SquareMap<AreaId> areas(*board_);
    AreaId area = players_area;
    survey(zones, loose.boxes, loose.player, area, areas);
    for (const Square square : approach.nearest_first) {
        if (work.is_spent())
            break;
        if (areas[square] != 0 || loose.boxes.has(square))
            continue;
        Corral corral = survey(zones, loose.boxes, square, ++area, areas);
        work.spend(corral.fence.size());
        if (corral.fence.size() > FenceSearch::most_boxes ||
            (corral.goals == 0 && loose.boxes.are_finished(corral.fence)))
            continue;
        if (search_.is_hopeless(zones, loose, areas, corral, work))
            return corral.fence;
        const std::size_t tried = corral.fence.size();
        corral.fence = widen(zones, loose.boxes, areas, corral.fence);
        if (corral.fence.size() > tried && search_.is_hopeless(zones, loose, areas, corral, work))
            return corral.fence;
    }
    return {};
}

} // namespace sokotty::deadlock
