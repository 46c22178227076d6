#include "app/pointing/pointer.h"

#include "core/push_path.h"
#include "core/walk.h"

namespace sokotty::inline app {
namespace {

std::vector<Square> empty_goals(const Position& position) {
    std::vector<Square> goals = position.board().goals();
    std::erase_if(goals, [&](Square goal) { return position.has_box(goal); });
    return goals;
}

std::vector<Square> walking_reach(const Position& position) {
    const SquareSet walkable = walkable_squares(position);
    std::vector<Square> squares = position.board().floor();
    std::erase_if(squares, [&](Square square) {
        return !walkable[square] || square == position.player() || position.has_box(square);
    });
    return squares;
}

} // namespace

PointedMoves Pointer::press(const Position& position, std::optional<Square> square,
                            const PathChoices& choices) {
    step_ = Step::none;
    drag_.reset();
    if (square && square == selection_.box()) { // It may be a drag, so the release deselects.
        drag_ = {.was_selected = true};
        return {};
    }
    PointedMoves answer = selection_.choose(position, square, choices);
    if (square && square == selection_.box())
        drag_ = Drag{};
    return answer;
}

void Pointer::drag(const Position& position, std::optional<Square> square,
                   const PathChoices& choices) {
    if (!drag_)
        return;
    drag_->has_left = drag_->has_left || square != selection_.box();
    selection_.aim(position, square, choices);
}

PointedMoves Pointer::release(const Position& position, std::optional<Square> square,
                              const PathChoices& choices) {
    if (!drag_)
        return {};
    const bool deselects = square == selection_.box() && drag_->was_selected && !drag_->has_left;
    drag_.reset();
    selection_.aim(position, std::nullopt, choices);
    if (deselects || (square && selection_.is_target(*square)))
        return selection_.choose(position, square, choices);
    return {};
}

PointedMoves Pointer::summon(const Position& position, Square square, const PathChoices& choices) {
    step_ = Step::none;
    drag_.reset();
    return selection_.summon(position, square, choices);
}

PointedMoves Pointer::show_labels(const Position& position, Step step) {
    const Board& board = position.board();
    if (step == Step::box && selection_.box()) {
        step_ = Step::target;
        labels_ = Labels::on_squares(board, selection_.targets(), *selection_.box());
        return {};
    }
    clear();
    const std::vector<Square> squares = step == Step::box    ? movable_boxes(position)
                                        : step == Step::goal ? empty_goals(position)
                                                             : walking_reach(position);
    if (squares.empty())
        return {.refusal = step == Step::box    ? "No box can be moved from here."
                           : step == Step::goal ? "Every goal has a box on it."
                                                : "There is nowhere to walk to."};
    labels_ = step == Step::box ? Labels::on_boxes(position, squares)
                                : Labels::on_squares(board, squares, position.player());
    step_ = step;
    return {};
}

PointedMoves Pointer::type(const Position& position, char32_t letter, const PathChoices& choices) {
    switch (labels_.type(letter)) {
    case Labels::Typed::unknown: return {.refusal = "No square has that label. Esc cancels."};
    case Labels::Typed::partial: return {};
    case Labels::Typed::complete: break;
    }
    return take(position, labels_.cursor(), choices);
}

PointedMoves Pointer::take_cursor(const Position& position, const PathChoices& choices) {
    if (!cursor())
        return {.refusal = "Type a label, or choose a square with the arrows first."};
    return take(position, labels_.cursor(), choices);
}

PointedMoves Pointer::take(const Position& position, Square square, const PathChoices& choices) {
    if (step_ == Step::goal) {
        const std::vector<Square> boxes = boxes_reaching(position, square);
        if (boxes.empty())
            return {.refusal = "No box can get there from where things stand."};
        goal_ = square;
        labels_ = Labels::on_boxes(position, boxes);
        step_ = Step::box_for_goal;
        return {};
    }
    PointedMoves answer = selection_.choose(position, square, choices);
    if (step_ == Step::box)
        return show_labels(position, Step::box);
    if (step_ == Step::box_for_goal)
        answer = selection_.choose(position, goal_, choices);
    step_ = Step::none;
    return answer;
}

void Pointer::move_cursor(const Position& position, Direction direction,
                          const PathChoices& choices) {
    labels_.move_cursor(position.board(), direction);
    if (step_ == Step::target)
        selection_.aim(position, cursor(), choices);
}

PointedMoves Pointer::step_back(const Position& position) {
    if (labels_.untype())
        return {};
    const Step step = step_;
    clear();
    if (step == Step::target || step == Step::box_for_goal)
        return show_labels(position, step == Step::target ? Step::box : Step::goal);
    return {};
}

std::optional<Square> Pointer::cursor() const {
    return step_ != Step::none && labels_.has_moved() ? std::optional(labels_.cursor())
                                                      : std::nullopt;
}

void Pointer::mark(Scene& scene, const Board& board, const std::vector<Square>& fatal,
                   bool show_reach) const {
    selection_.mark(scene, board, fatal, show_reach);
    if (step_ == Step::box_for_goal)
        scene.spots[board.point(goal_)].mark = Mark::candidate;
    if (step_ != Step::none)
        labels_.mark(scene, board);
}

} // namespace sokotty::inline app
