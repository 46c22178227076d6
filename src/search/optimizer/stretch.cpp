#include "search/optimizer/stretch.h"

#include "core/walker.h"

#include <algorithm>

namespace sokotty::optimizer {

std::vector<Push> pushes_of(const Position& start, const Moves& moves) {
    Position position = start;
    std::vector<Push> pushes;
    for (std::size_t made = 0; made < moves.size(); ++made) {
        const Move move = moves[made];
        if (move.pushes) {
            const Square box = position.box_moved_by(move);
            pushes.push_back({{box, move.direction}, position.box_at(box), made + 1});
        }
        position.apply(move);
    }
    return pushes;
}

Stretch cut_out(const Position& start, const Moves& moves, std::span<const Push> pushes, Cut cut) {
    const Board& board = start.board();
    Stretch stretch{.start = start,
                    .begin = cut.first == 0 ? 0 : pushes[cut.first - 1].made,
                    .end = cut.last == pushes.size() ? moves.size() : pushes[cut.last].made - 1};
    for (std::size_t made = 0; made < stretch.begin; ++made)
        stretch.start.apply(moves[made]);
    stretch.cost = {static_cast<int>(stretch.end - stretch.begin),
                    static_cast<int>(cut.last - cut.first)};
    if (cut.last < pushes.size())
        stretch.exit =
            board.next(pushes[cut.last].grip.box, opposite(pushes[cut.last].grip.heading));

    enum class Freedom : std::uint8_t { still, bound, free };
    std::vector<Freedom> freedoms(start.boxes().size(), Freedom::still);
    for (const std::size_t box : cut.free_boxes)
        freedoms[box] = Freedom::free;
    std::vector<Square> ends = stretch.start.boxes();
    for (std::size_t next = cut.first; next < cut.last; ++next) {
        const Push& push = pushes[next];
        ends[push.box] = board.next(push.grip.box, push.grip.heading);
        if (freedoms[push.box] == Freedom::free)
            continue;
        freedoms[push.box] = Freedom::bound;
        if (next == cut.first || pushes[next - 1].box != push.box ||
            stretch.legs.back().size() >= cut.longest_leg)
            stretch.legs.emplace_back();
        stretch.legs.back().push_back(push.grip);
    }

    for (std::size_t box = 0; box < freedoms.size(); ++box)
        if (freedoms[box] == Freedom::still)
            stretch.still_boxes.push_back(ends[box]);
    stretch.free_boxes = std::move(cut.free_boxes);
    for (const std::size_t box : stretch.free_boxes)
        stretch.targets.push_back(ends[box]);
    return stretch;
}

std::optional<Moves> play(const Stretch& stretch, std::span<const Grip> pushes, Budget& budget) {
    Position position = stretch.start;
    const Board& board = position.board();
    Walker walker(board);
    Moves moves;
    const auto make = [&](Move move) {
        position.apply(move);
        moves.push_back(move);
    };
    const auto walk_to = [&](Square square) {
        const std::optional<Moves> walk = walker.path(position, square);
        if (walk)
            std::for_each(walk->begin(), walk->end(), make);
        return walk && budget.spend(work_of_walking(board, walk->size()));
    };
    for (const Grip grip : pushes) {
        const Move push{grip.heading, true};
        if (!walk_to(board.next(grip.box, opposite(grip.heading))) || !position.allows(push))
            return std::nullopt;
        make(push);
    }
    return !stretch.exit || walk_to(*stretch.exit) ? std::optional(moves) : std::nullopt;
}

std::size_t work_of_walking(const Board& board, std::size_t steps) {
    constexpr std::size_t squares_per_node = 50;
    return std::min(2 * steps * steps, board.floor().size()) / squares_per_node;
}

} // namespace sokotty::optimizer
