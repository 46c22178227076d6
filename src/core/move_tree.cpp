#include "core/move_tree.h"

#include "core/rng.h"

#include <algorithm>

namespace sokotty {
namespace {

LineKey key_after(LineKey key, Move move) {
    const std::uint64_t letter = index(move.direction) + (move.pushes ? 4 : 0);
    return LineKey{scramble(static_cast<std::uint64_t>(key) + 1 + letter)};
}

} // namespace

NodeId MoveTree::add(NodeId from, const Moves& moves, Origin origin) {
    if (const std::size_t most = nodes_.size() + moves.size(); most > nodes_.capacity())
        nodes_.reserve(most + most / 2);
    NodeId node = from;
    for (const Move move : moves) {
        const bool first = node == from;
        const NodeId old = child_by(node, move);
        node = old != none ? old : add_child(node, move, origin);
        at(node).origin = origin_when_repeated(at(node).origin, origin);
        at(node).starts_action = first;
        prefer_step(node);
    }
    // An old action that ran on past this point now begins here.
    if (node != from) {
        for (NodeId child = at(node).first_child; child != none; child = at(child).next_sibling)
            at(child).starts_action = true;
    }
    return node;
}

void MoveTree::prune(NodeId node) {
    assert(node != NodeId::root);
    at(node).pruned = true;
    if (at(parent(node)).last_visited == node) {
        const std::vector<NodeId> others = children(parent(node));
        at(parent(node)).last_visited = others.empty() ? none : others.back();
    }
}

void MoveTree::prefer(NodeId node) {
    for (; node != NodeId::root; node = parent(node))
        prefer_step(node);
}

void MoveTree::prefer_step(NodeId node) {
    at(node).pruned = false;
    at(parent(node)).last_visited = node;
}

std::vector<NodeId> MoveTree::children(NodeId node) const {
    std::vector<NodeId> shown;
    for_each_child(node, [&](NodeId child) { shown.insert(shown.begin(), child); });
    return shown;
}

std::size_t MoveTree::child_count(NodeId node) const {
    std::size_t count = 0;
    for_each_child(node, [&](NodeId) { ++count; });
    return count;
}

std::optional<NodeId> MoveTree::redo_child(NodeId node) const {
    const NodeId child = at(node).last_visited;
    return child == none ? std::nullopt : std::optional(child);
}

bool MoveTree::is_shown(NodeId node) const {
    while (node != NodeId::root && !at(node).pruned)
        node = parent(node);
    return node == NodeId::root;
}

Moves MoveTree::moves_to(NodeId node) const {
    Moves moves;
    for (; node != NodeId::root; node = parent(node))
        moves.push_back(move(node));
    std::reverse(moves.begin(), moves.end());
    return moves;
}

Origin MoveTree::origin_of_line(NodeId node) const {
    Origin farthest = Origin::played;
    for (; node != NodeId::root; node = parent(node))
        farthest = std::max(farthest, origin(node));
    return farthest;
}

NodeId MoveTree::follow(NodeId from, const Moves& moves) const {
    for (const Move move : moves) {
        const NodeId child = child_by(from, move);
        if (child == none || at(child).pruned)
            break;
        from = child;
    }
    return from;
}

NodeId MoveTree::child_by(NodeId parent, Move move) const {
    NodeId child = at(parent).first_child;
    while (child != none && at(child).move != move)
        child = at(child).next_sibling;
    return child;
}

NodeId MoveTree::add_child(NodeId parent, Move move, Origin origin) {
    const auto child = static_cast<NodeId>(nodes_.size());
    const Score before = score(parent);
    nodes_.push_back({.key = key_after(key(parent), move),
                      .parent = parent,
                      .next_sibling = at(parent).first_child,
                      .score = {before.moves + 1, before.pushes + (move.pushes ? 1 : 0)},
                      .move = move,
                      .origin = origin});
    at(parent).first_child = child;
    return child;
}

} // namespace sokotty
