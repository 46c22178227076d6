// What the searches of one thread share: the positions reached each way, and what is known dead.
//
// A position that is in both trees solves the puzzle, whichever searches put it there.
#pragma once
#include "search/solver/box_routes.h"
#include "search/solver/deadlocks.h"
#include "search/solver/position_tree.h"

namespace sokotty::solver {

/// All that is known about one way.
struct Front {
    Front(const Puzzle& puzzle, Meter& meter, Way way)
        : tree(meter), deadlocks(puzzle, meter, way) {}

    PositionTree tree;
    Deadlocks deadlocks;
    std::vector<NodeId> roots;
};

/// One position in both trees.
struct Meeting {
    NodeId forward = no_node;
    NodeId backward = no_node;
};

struct Workspace {
    Workspace(const Puzzle& puzzle_to_solve, Meter& thread_meter);

    [[nodiscard]] Front& front(Way way) { return way == Way::forward ? forward : backward; }

    /// Makes `step` from `parent` in the layout, surveys the areas, and finds or adds the node.
    NodeId advance(Way way, NodeId parent, Step step);

    const Puzzle& puzzle;
    Meter& meter;
    Layout layout;
    Areas areas;
    BoxRoutes routes;
    Front forward;
    Front backward;
    std::optional<Meeting> meeting;

private:
    void plant_start();
    void plant_finishes();
    NodeId enter(Way way, NodeId parent, Step step);
};

} // namespace sokotty::solver
