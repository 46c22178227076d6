#include "app/play/warnings.h"

#include "app/play/last_push.h"

#include <utility>

namespace sokotty::inline app {
namespace {

Position before_last_action(const History& history) {
    Position position = history.position();
    const NodeId earlier = history.earlier(Stride::action);
    for (NodeId node = history.present(); node != earlier; node = history.tree().parent(node))
        position.take_back(history.tree().move(node));
    return position;
}

} // namespace

DeadlockCheck* Warnings::check_for(const Position& position) {
    if (board_ != position.shared_board()) {
        board_ = position.shared_board();
        check_ = board_->is_reversed() ? nullptr : std::make_unique<DeadlockCheck>(board_);
        checked_push_.reset();
    }
    return check_.get();
}

std::optional<Warning> Warnings::check(const History& history) {
    DeadlockCheck* check = check_for(history.position());
    if (check == nullptr)
        return std::nullopt;
    if (const LineKey push = line_to_last_push(history); std::exchange(checked_push_, push) != push)
        deadlock_ = check->find(history.position());
    if (!deadlock_)
        return std::nullopt;
    const Position before = before_last_action(history);
    const bool is_new =
        before.score().pushes < history.position().score().pushes && !check->find(before);
    return Warning{std::string(explain(*deadlock_)), deadlock_->boxes, is_new};
}

std::vector<Square> Warnings::dead_squares(const Position& position) {
    const DeadlockCheck* check = check_for(position);
    return check != nullptr ? check->dead_squares() : std::vector<Square>();
}

std::vector<Square> Warnings::fatal_targets(const Position& position, Square box) {
    DeadlockCheck* check = check_for(position);
    return check != nullptr ? check->fatal_targets(position, box) : std::vector<Square>();
}

} // namespace sokotty::inline app
