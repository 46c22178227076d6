#include "app/pointing/selection.h"

#include "core/push_path.h"
#include "core/walk.h"

#include <algorithm>

namespace sokotty::inline app {
namespace {

std::string why_immovable(const Position& position, Square box) {
    const Board& board = position.board();
    if (board.is_reversed())
        return "There is no room to pull that box.";
    const bool has_room = std::ranges::any_of(all_directions, [&](Direction direction) {
        return position.is_free(board.next(box, direction)) &&
               position.is_free(board.next(box, opposite(direction)));
    });
    return has_room ? "You cannot get behind that box. Move another one first."
                    : "That box is hemmed in on every side that it could be pushed from.";
}

} // namespace

PointedMoves Selection::choose(const Position& position, std::optional<Square> square,
                               const PathChoices& choices) {
    refused_.reset();
    if (!square || !position.board().is_floor(*square) || square == box_ || square == player_) {
        clear();
        return {};
    }
    if (position.has_box(*square))
        return select_box(position, *square);
    if (box_)
        return push_to(position, *square, choices);
    if (*square != position.player())
        return walk_to(position, *square, choices);

    player_ = square;
    const SquareSet walkable = walkable_squares(position);
    for (const Square floor : position.board().floor())
        if (walkable[floor] && floor != *square)
            targets_.push_back(floor);
    return {};
}

PointedMoves Selection::summon(const Position& position, Square square,
                               const PathChoices& choices) {
    if (summoned_to_ == square && box_)
        return push_to(position, square, choices);
    clear();
    if (!position.board().is_floor(square))
        return {};
    std::vector<Square> boxes = boxes_reaching(position, square);
    if (boxes.empty())
        return refuse(square, "No box can get there from where things stand.");
    PointedMoves answer = select_box(position, boxes.front());
    candidates_ = std::move(boxes);
    summoned_to_ = square;
    aim(position, square, choices);
    return answer;
}

void Selection::aim(const Position& position, std::optional<Square> square,
                    const PathChoices& choices) {
    if (aim_ && aim_->square == square)
        return;
    aim_.reset();
    if (!box_ || !square || !is_target(*square))
        return;
    const Moves moves =
        push_path(position, *box_, *square, choices.prefer, choices.stop).value_or(Moves{});
    aim_ = {*square, score_of(moves)};
    Square box = *box_;
    for (const Move move : moves)
        if (move.pushes)
            aim_->route.push_back(box = position.board().next(box, move.direction));
}

bool Selection::is_target(Square square) const {
    return std::ranges::binary_search(targets_, square);
}

PointedMoves Selection::select_box(const Position& position, Square square) {
    clear();
    targets_ = push_targets(position, square);
    if (targets_.empty())
        return refuse(square, why_immovable(position, square));
    box_ = square;
    return {};
}

PointedMoves Selection::push_to(const Position& position, Square square,
                                const PathChoices& choices) {
    if (!is_target(square))
        return refuse(square, "That box cannot get there. Choose a marked square.");
    Moves moves =
        push_path(position, *box_, square, choices.prefer, choices.stop).value_or(Moves{});
    clear();
    return {std::move(moves)};
}

PointedMoves Selection::walk_to(const Position& position, Square square,
                                const PathChoices& choices) {
    std::optional<Moves> moves = walk_path(position, square);
    if (!moves && choices.go_through && !position.board().is_reversed())
        moves = go_through_path(position, square, choices.stop);
    if (!moves)
        return refuse(square, "You cannot walk there: boxes are in the way.");
    clear();
    return {std::move(*moves)};
}

PointedMoves Selection::refuse(Square square, std::string reason) {
    refused_ = square;
    return {.refusal = std::move(reason)};
}

void Selection::mark(Scene& scene, const Board& board, const std::vector<Square>& fatal,
                     bool show_reach) const {
    const auto mark_all = [&](const std::vector<Square>& squares, Mark mark) {
        for (const Square square : squares)
            scene.spots[board.point(square)].mark = mark;
    };
    if (show_reach || player_) {
        mark_all(targets_, Mark::reachable);
        mark_all(fatal, Mark::fatal);
    }
    mark_all(candidates_, Mark::candidate);
    if (aim_ && box_)
        add_arrow(scene, board, *box_, aim_->route);
    if (const std::optional<Square> piece = box_ ? box_ : player_)
        mark_all({*piece}, Mark::selected);
    if (refused_)
        mark_all({*refused_}, Mark::refused);
}

} // namespace sokotty::inline app
