#include "core/history.h"

#include <algorithm>
#include <span>

namespace sokotty {

History::History(Position start, MoveTree tree, NodeId present)
    : position_(std::move(start)), tree_(std::move(tree)) {
    tree_.prefer(present);
    follow_redo_from(0);
    slide_to(depth_of(tree_.score(present)));
}

bool History::is_on_line(NodeId node) const {
    const std::size_t number = depth_of(tree_.score(node));
    return number < line_.size() && line_[number] == node;
}

LineKey History::line_to_last_push() const {
    const auto is_before = [&](NodeId node) {
        return tree_.score(node).pushes < position_.score().pushes;
    };
    return tree_.key(*std::ranges::partition_point(std::span(line_).first(depth() + 1), is_before));
}

void History::play(const Moves& moves, Origin origin) {
    go_to(tree_.add(present(), moves, origin));
}

void History::go_to(NodeId node) {
    if (!is_on_line(node)) {
        NodeId shared = node;
        for (; !is_on_line(shared); shared = tree_.parent(shared))
            tree_.prefer_step(shared);
        slide_to(depth_of(tree_.score(shared)));
        follow_redo_from(depth());
    }
    slide_to(depth_of(tree_.score(node)));
}

void History::prune(NodeId node) {
    if (is_on_line(node) && depth_of(tree_.score(node)) <= depth())
        go_to(tree_.parent(node));
    tree_.prune(node);
    follow_redo_from(0);
}

NodeId History::earlier(Stride stride) const {
    std::size_t number = depth();
    while (number > 0) {
        const NodeId undone = line_[number--];
        if (stride == Stride::move ||
            (stride == Stride::push ? tree_.move(undone).pushes : tree_.starts_action(undone)))
            break;
    }
    return line_[number];
}

NodeId History::later(Stride stride) const {
    std::size_t number = depth();
    const std::size_t last = line_.size() - 1;
    while (number < last) {
        const NodeId redone = line_[++number];
        if (stride == Stride::move || number == last ||
            (stride == Stride::push ? tree_.move(redone).pushes
                                    : tree_.starts_action(line_[number + 1])))
            break;
    }
    return line_[number];
}

void History::slide_to(std::size_t target) {
    while (depth() > target)
        position_.take_back(tree_.move(present()));
    while (depth() < target)
        position_.apply(tree_.move(line_[depth() + 1]));
}

void History::follow_redo_from(std::size_t start) {
    line_.resize(start + 1);
    while (!forks_.empty() && forks_.back() >= start)
        forks_.pop_back();
    while (const std::optional<NodeId> next = tree_.redo_child(line_.back())) {
        if (tree_.child_count(line_.back()) > 1)
            forks_.push_back(line_.size() - 1);
        line_.push_back(*next);
    }
}

void walk_tree(const MoveTree& tree, Position start,
               const std::function<void(NodeId, const Position&)>& visit) {
    Position position = std::move(start);
    NodeId current = NodeId::root;
    std::vector<NodeId> open;
    for (;;) {
        tree.for_each_child(current, [&](NodeId child) { open.push_back(child); });
        if (open.empty())
            return;
        for (; current != tree.parent(open.back()); current = tree.parent(current))
            position.take_back(tree.move(current));
        current = open.back();
        open.pop_back();
        position.apply(tree.move(current));
        visit(current, position);
    }
}

} // namespace sokotty
