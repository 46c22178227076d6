#include "search/solver/workspace.h"

namespace sokotty::solver {

Workspace::Workspace(const Puzzle& puzzle_to_solve, Meter& thread_meter)
    : puzzle(puzzle_to_solve), meter(thread_meter), state(puzzle), areas(puzzle, meter),
      spare_areas(puzzle, meter), routes(puzzle, meter), forward(puzzle, meter, Way::forward),
      backward(puzzle, meter, Way::backward) {
    plant_start();
    plant_finishes();
}

/// A level that starts finished needs a push first, so its roots are the positions after one.
void Workspace::plant_start() {
    const Position& start = puzzle.start();
    state.load(start.boxes(), start.player());
    areas.survey(state);
    if (!start.all_boxes_finished()) {
        forward.roots.push_back(enter(forward.tree, no_node, {}));
        return;
    }
    const std::vector<BoxMove> pushes = forward.deadlocks.legal_steps(state, areas);
    for (const BoxMove push : pushes) {
        state.load(start.boxes(), start.player());
        state.apply(push);
        areas.survey(state);
        forward.roots.push_back(enter(forward.tree, no_node, push));
    }
}

/// The player may end in any area from which a box can be pulled.
void Workspace::plant_finishes() {
    const std::vector<Square>& goals = puzzle.origins(Way::backward);
    const MoveOffsets& offsets = puzzle.offsets(Way::backward);
    state.load(goals, {});
    SquareSet covered(puzzle.board());
    for (const Square goal : goals) {
        for (const Direction side : all_directions) {
            const Square player = offsets.target(goal, side);
            if (covered[player] || !state.is_free(player) ||
                !state.is_free(offsets.footing(goal, side)))
                continue;
            state.move_player(player);
            areas.survey(state);
            for (const Square square : areas.squares(players_area))
                covered[square] = true;
            backward.roots.push_back(enter(backward.tree, no_node, {}));
        }
    }
}

PositionId Workspace::advance(PositionTree& tree, PositionId parent, BoxMove step) {
    tree.load(parent, state);
    state.apply(step);
    areas.survey(state);
    return enter(tree, parent, step);
}

PositionId Workspace::enter(PositionTree& tree, PositionId parent, BoxMove step) {
    meter.work(32);
    if (const PositionId known = tree.find(state, areas.anchor()); known != no_node)
        return known;
    const PositionId node = tree.add(state, areas.anchor(), parent, step);
    const auto in = [&](const Front& front) { return front.tree.find(state, areas.anchor()); };
    if (&tree == &forward.tree && in(backward) != no_node)
        meeting = {node, in(backward)};
    if (&tree == &backward.tree && in(forward) != no_node)
        meeting = {in(forward), node};
    return node;
}

} // namespace sokotty::solver
