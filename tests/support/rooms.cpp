#include "support/rooms.h"

#include <algorithm>

namespace sokotty::test {
namespace {

char& letter_at(Rows& rows, Point point) {
    return rows[static_cast<std::size_t>(point.row)][static_cast<std::size_t>(point.col)];
}

Rows empty_room(const RoomRecipe& recipe, Rng& rng) {
    const Extent inner = recipe.extent;
    Rows rows(static_cast<std::size_t>(inner.height) + 2,
              std::string(static_cast<std::size_t>(inner.width) + 2, '#'));
    for_each_point(inner, [&](Point point) {
        if (rng.below(100) >= recipe.wall_percent)
            letter_at(rows, {point.col + 1, point.row + 1}) = ' ';
    });
    letter_at(rows, {rng.between(1, inner.width), rng.between(1, inner.height)}) = '@';
    return rows;
}

} // namespace

Position finished_room(const RoomRecipe& recipe, Rng& rng) {
    for (;;) {
        Rows rows = empty_room(recipe, rng);
        const Plan plan = survey(rows);
        std::vector<Point> floor;
        for_each_point(plan.extent(), [&](Point point) {
            if (plan[point].ground == Ground::floor && plan[point].piece == Piece::none)
                floor.push_back(point);
        });
        if (floor.size() < 2 * recipe.boxes + 2)
            continue;
        rng.shuffle(floor);
        std::vector<Tag> tags;
        for (std::size_t box = 0; box < recipe.boxes; ++box) {
            letter_at(rows, floor[box]) = '*';
            tags.push_back(recipe.tags == 0 ? untagged : static_cast<Tag>(1 + box % recipe.tags));
        }
        return Position(Board::build(rows, {tags, tags}).board);
    }
}

Scrambled scramble_by_pulls(const Position& finished, int steps, Rng& rng) {
    const Board& board = finished.board();
    Position position = finished;
    Moves solution;
    for (int step = 0; step < steps; ++step) {
        const Direction heading = all_directions[rng.below(4)];
        if (!position.is_free(board.next(position.player(), opposite(heading))))
            continue;
        const bool pulls =
            position.has_box(board.next(position.player(), heading)) && rng.below(4) != 0;
        position.take_back({heading, pulls});
        if (pulls || !solution.empty())
            solution.push_back({heading, pulls});
    }
    std::reverse(solution.begin(), solution.end());
    return {Position(finished.shared_board(), position.player(), position.boxes()), solution};
}

} // namespace sokotty::test
