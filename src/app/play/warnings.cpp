#include "app/play/warnings.h"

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

void Warnings::open(const History& history) {
    *this = {};
    history_ = &history;
}

DeadlockCheck* Warnings::check() const {
    if (!check_ && !history_->position().board().is_reversed())
        check_ = std::make_unique<DeadlockCheck>(history_->position().shared_board());
    return check_.get();
}

const std::optional<Warning>& Warnings::present() const {
    const NodeId node = history_->present();
    if (std::exchange(checked_node_, node) == node || check() == nullptr)
        return warning_;
    const LineKey push = history_->line_to_last_push();
    if (std::exchange(checked_push_, push) != push) {
        warning_.reset();
        if (const std::optional<Deadlock> deadlock = check_->find(history_->position()))
            warning_ = {std::string(explain(*deadlock)), deadlock->boxes};
    }
    if (warning_) {
        const Position before = before_last_action(*history_);
        warning_->is_new =
            before.score().pushes < history_->position().score().pushes && !check_->find(before);
    }
    return warning_;
}

std::vector<Square> Warnings::dead_squares() const {
    return check() != nullptr ? check_->dead_squares() : std::vector<Square>();
}

std::vector<Square> Warnings::fatal_targets(Square box) const {
    return check() != nullptr ? check_->fatal_targets(history_->position(), box)
                              : std::vector<Square>();
}

} // namespace sokotty::inline app
