#include "search/solver/workspace.h"

namespace sokotty::solver {

Workspace::Workspace(const Puzzle& puzzle_to_solve, Meter& thread_meter)
    : puzzle(puzzle_to_solve), meter(thread_meter), layout(puzzle), areas(puzzle, meter),
      spare_areas(puzzle, meter), routes(puzzle, meter), forward(puzzle, meter, Way::forward),
      backward(puzzle, meter, Way::backward) {
    plant_start();
    plant_finishes();
}

/// A level that starts finished needs a push first, so its roots are the positions after one.
void Workspace::plant_start() {
    const Position& start = puzzle.start();
    layout.load(start.boxes(), start.player());
    areas.survey(layout);
    if (!start.all_boxes_finished()) {
        forward.roots.push_back(enter(forward.tree, no_node, {}));
        return;
    }
    const std::vector<Step> pushes = forward.deadlocks.legal_steps(layout, areas);
    for (const Step push : pushes) {
        layout.load(start.boxes(), start.player());
        layout.apply(push);
        areas.survey(layout);
        forward.roots.push_back(enter(forward.tree, no_node, push));
    }
}

/// The player may end in any area from which a box can be pulled.
void Workspace::plant_finishes() {
    const std::vector<Square>& goals = puzzle.origins(Way::backward);
    const Gait& gait = puzzle.gait(Way::backward);
    layout.load(goals, {});
    SquareSet covered(puzzle.board());
    for (const Square goal : goals) {
        for (const Direction side : all_directions) {
            const Square player = gait.target(goal, side);
            if (covered[player] || !layout.is_free(player) ||
                !layout.is_free(gait.footing(goal, side)))
                continue;
            layout.move_player(player);
            areas.survey(layout);
            for (const Square square : areas.squares(players_area))
                covered[square] = true;
            backward.roots.push_back(enter(backward.tree, no_node, {}));
        }
    }
}

NodeId Workspace::advance(PositionTree& tree, NodeId parent, Step step) {
    tree.load(parent, layout);
    layout.apply(step);
    areas.survey(layout);
    return enter(tree, parent, step);
}

NodeId Workspace::enter(PositionTree& tree, NodeId parent, Step step) {
    meter.work(32);
    if (const NodeId known = tree.find(layout, areas.anchor()); known != no_node)
        return known;
    const NodeId node = tree.add(layout, areas.anchor(), parent, step);
    const auto in = [&](const Front& front) { return front.tree.find(layout, areas.anchor()); };
    if (&tree == &forward.tree && in(backward) != no_node)
        meeting = {node, in(backward)};
    if (&tree == &backward.tree && in(forward) != no_node)
        meeting = {in(forward), node};
    return node;
}

} // namespace sokotty::solver
