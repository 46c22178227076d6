#include "search/optimizer/tidy.h"

#include "core/replay.h"
#include "core/walker.h"
#include "search/optimizer/index_table.h"
#include "search/optimizer/stretch.h"

namespace sokotty::optimizer {
namespace {

/// Calls `visit` with the number of moves made and the position's key, after each push up to the
/// first win.
template <class Visit>
void for_each_push(Position position, const Moves& moves, Visit visit) {
    std::uint64_t boxes = 0;
    for (std::size_t made = 0; made < moves.size() && !position.is_solved();) {
        const Move move = moves[made++];
        position.apply(move);
        if (!move.pushes)
            continue;
        const Square to = position.board().next(position.player(), move.direction);
        const Tag tag = position.board().box_tag(position.box_at(to));
        boxes ^= key_of(position.player(), tag) ^ key_of(to, tag);
        visit(made, boxes + index(position.player()));
    }
}

Moves without_loops(const Position& start, const Moves& solution) {
    IndexTable last_visit;
    for_each_push(start, solution, [&](std::size_t made, std::uint64_t key) {
        last_visit[key] = static_cast<std::uint32_t>(made);
    });
    Moves moves;
    std::size_t next = 0;
    for_each_push(start, solution, [&](std::size_t made, std::uint64_t key) {
        if (made <= next)
            return;
        for (; next < made; ++next)
            moves.push_back(solution[next]);
        next = last_visit[key];
    });
    // Two positions might share a key.
    return replay(start, moves).solves() ? moves : solution;
}

} // namespace

Moves tidy(const Position& start, const Moves& solution, Budget& budget) {
    Position position = start;
    Walker walker(start.board());
    Moves moves;
    Moves walk;
    Square stance = start.player();
    for (const Move move : without_loops(start, solution)) {
        if (move.pushes) {
            if (budget.spend(1 + work_of_walking(start.board(), walk.size())))
                walk = walker.path(position, stance).value_or(walk);
            walk.push_back(move);
            for (const Move step : walk)
                position.apply(step);
            moves.insert(moves.end(), walk.begin(), walk.end());
            walk.clear();
        } else {
            walk.push_back(move);
        }
        stance = start.board().next(stance, move.direction);
    }
    return moves;
}

} // namespace sokotty::optimizer
