#include "search/solver/solution.h"

#include "core/walker.h"

#include <algorithm>

namespace sokotty::solver {
namespace {

/// One box's journey, and the position that it leads to.
struct Journey {
    Square from;
    Square to;
    const PositionTree* tree;
    PositionId end;
};

std::vector<Journey> journeys_of(const Workspace& space, Meeting meeting) {
    std::vector<Journey> journeys;
    const PositionTree& pushed = space.forward.tree;
    for (PositionId id = meeting.forward; id != no_node; id = pushed[id].parent)
        if (is_present(pushed[id].from))
            journeys.push_back({pushed[id].from, pushed[id].to, &pushed, id});
    std::reverse(journeys.begin(), journeys.end());
    const PositionTree& pulled = space.backward.tree;
    for (PositionId id = meeting.backward; pulled[id].parent != no_node; id = pulled[id].parent)
        journeys.push_back({pulled[id].to, pulled[id].from, &pulled, pulled[id].parent});
    return journeys;
}

/// Joins the journeys of a box that moves several times running, so that it takes the shortest way.
/// The first stays apart, since a level that starts finished needs it even if it is undone.
std::vector<Journey> joined(const std::vector<Journey>& journeys) {
    std::vector<Journey> result;
    for (const Journey& journey : journeys) {
        if (result.size() > 1 && result.back().to == journey.from)
            result.back() = {result.back().from, journey.to, journey.tree, journey.end};
        else
            result.push_back(journey);
    }
    return result;
}

/// The directions of the pushes.
std::vector<Direction> pushes_of(Workspace& space, const Position& position,
                                 const Journey& journey) {
    journey.tree->load(journey.end, space.state);
    space.areas.survey(space.state);
    const Sides last_sides = space.areas.reached_sides(journey.to);

    space.state.load(position.boxes(), position.player());
    space.areas.survey(space.state);
    space.routes.survey(space.state, space.areas);
    const std::vector<Waypoint>& waypoints =
        space.routes.explore(journey.from, Way::forward, space.forward.deadlocks.reach());
    auto waypoint =
        std::find_if(waypoints.begin(), waypoints.end(), [&](const Waypoint& candidate) {
            return candidate.box == journey.to && (candidate.sides & last_sides) != 0;
        });
    std::vector<Direction> pushes;
    for (; waypoint != waypoints.end() && waypoint != waypoints.begin();
         waypoint = waypoints.begin() + waypoint->previous)
        pushes.push_back(opposite(waypoint->side));
    std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

} // namespace

Moves solution_in(Workspace& space, Meeting meeting) {
    Position position = space.puzzle.start();
    Walker walker(position.board());
    Moves moves;
    for (const Journey& journey : joined(journeys_of(space, meeting))) {
        Square box = journey.from;
        for (const Direction push : pushes_of(space, position, journey)) {
            Moves part =
                walker.path(position, space.puzzle.beside(box, opposite(push))).value_or(Moves{});
            space.meter.work(8 * part.size());
            part.push_back({push, true});
            for (const Move move : part) {
                position.apply(move);
                moves.push_back(move);
            }
            if (position.is_solved())
                return moves;
            box = space.puzzle.beside(box, push);
        }
    }
    return moves;
}

} // namespace sokotty::solver
