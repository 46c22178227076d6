#include "search/solver/solution.h"

#include "core/walker.h"

#include <algorithm>

namespace sokotty::solver {
namespace {

/// One box's journey, and the position that it leads to.
struct Leg {
    Square from;
    Square to;
    const PositionTree* tree;
    NodeId end;
};

std::vector<Leg> legs_of(const Workspace& space, Meeting meeting) {
    std::vector<Leg> legs;
    const PositionTree& pushed = space.forward.tree;
    for (NodeId id = meeting.forward; id != no_node; id = pushed[id].parent)
        if (is_present(pushed[id].from))
            legs.push_back({pushed[id].from, pushed[id].to, &pushed, id});
    std::reverse(legs.begin(), legs.end());
    const PositionTree& pulled = space.backward.tree;
    for (NodeId id = meeting.backward; pulled[id].parent != no_node; id = pulled[id].parent)
        legs.push_back({pulled[id].to, pulled[id].from, &pulled, pulled[id].parent});
    return legs;
}

/// Joins the legs of a box that moves several times running, so that it takes the shortest way.
/// The first stays apart, since a level that starts finished needs it even if it is undone.
std::vector<Leg> joined(const std::vector<Leg>& legs) {
    std::vector<Leg> result;
    for (const Leg& leg : legs) {
        if (result.size() > 1 && result.back().to == leg.from)
            result.back() = {result.back().from, leg.to, leg.tree, leg.end};
        else
            result.push_back(leg);
    }
    return result;
}

/// The directions of the pushes.
std::vector<Direction> pushes_of(Workspace& space, const Position& position, const Leg& leg) {
    leg.tree->load(leg.end, space.layout);
    space.areas.survey(space.layout);
    const Sides last_sides = space.areas.reached_sides(leg.to);

    space.layout.load(position.boxes(), position.player());
    space.areas.survey(space.layout);
    space.routes.survey(space.layout, space.areas);
    const std::vector<Stop>& stops =
        space.routes.explore(leg.from, Way::forward, space.forward.deadlocks.reach());
    auto stop = std::find_if(stops.begin(), stops.end(), [&](const Stop& candidate) {
        return candidate.box == leg.to && (candidate.sides & last_sides) != 0;
    });
    std::vector<Direction> pushes;
    for (; stop != stops.end() && stop != stops.begin(); stop = stops.begin() + stop->previous)
        pushes.push_back(opposite(stop->side));
    std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

} // namespace

Moves solution_in(Workspace& space, Meeting meeting) {
    Position position = space.puzzle.start();
    Walker walker(position.board());
    Moves moves;
    for (const Leg& leg : joined(legs_of(space, meeting))) {
        Square box = leg.from;
        for (const Direction push : pushes_of(space, position, leg)) {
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
