// Every line of play on one level. Nothing is ever erased: a new move after an undo adds a branch.
#pragma once
#include "core/moves.h"
#include "core/origin.h"

namespace sokotty {

/// A place in one MoveTree.
enum class NodeId : std::uint32_t { root };

/// Names a line of play by its moves alone, so every process gives it the same name. The root is
/// 0, and a move makes scramble(key + 1 + n), where n is the move's place in "lurdLURD".
enum class LineKey : std::uint64_t { root };

class MoveTree {
public:
    /// Plays `moves` from `from` as one action, following old nodes while it can. Redo then leads
    /// this way. Returns the node reached.
    NodeId add(NodeId from, const Moves& moves, Origin origin);

    /// Hides `node` and all below it, until a move is played into it again.
    void prune(NodeId node);

    /// Makes redo lead from the root to `node`, showing whatever was pruned on the way.
    void prefer(NodeId node);
    /// The same for the one step from its parent.
    void prefer_step(NodeId node);

    /// Nodes are numbered from 0 in the order of their making, pruned ones included.
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

    /// These four require a node other than the root.
    [[nodiscard]] NodeId parent(NodeId node) const { return at(node).parent; }
    [[nodiscard]] Move move(NodeId node) const { return at(node).move; }
    [[nodiscard]] bool starts_action(NodeId node) const { return at(node).starts_action; }
    [[nodiscard]] Origin origin(NodeId node) const { return at(node).origin; }

    [[nodiscard]] Score score(NodeId node) const { return at(node).score; }
    [[nodiscard]] LineKey key(NodeId node) const { return at(node).key; }

    /// Oldest first, without the pruned.
    [[nodiscard]] std::vector<NodeId> children(NodeId node) const;
    /// The same without a list, and newest first.
    template <class Visit>
    void for_each_child(NodeId node, Visit visit) const {
        for (NodeId child = at(node).first_child; child != none; child = at(child).next_sibling)
            if (!at(child).pruned)
                visit(child);
    }
    [[nodiscard]] std::size_t child_count(NodeId node) const;
    /// The child last visited.
    [[nodiscard]] std::optional<NodeId> redo_child(NodeId node) const;
    /// False if the node or one above it is pruned. Takes time by the node's depth.
    [[nodiscard]] bool is_shown(NodeId node) const;

    [[nodiscard]] Moves moves_to(NodeId node) const;
    [[nodiscard]] Origin origin_of_line(NodeId node) const;
    /// How far `moves` lead from `from` without making a node or entering a pruned one.
    [[nodiscard]] NodeId follow(NodeId from, const Moves& moves) const;

private:
    /// The root is nobody's child or sibling.
    static constexpr NodeId none = NodeId::root;

    struct Node {
        LineKey key{};
        NodeId parent{};
        NodeId first_child{};
        NodeId next_sibling{};
        NodeId last_visited{};
        Score score;
        Move move;
        Origin origin = Origin::played;
        bool starts_action = false;
        bool pruned = false;
    };

    [[nodiscard]] const Node& at(NodeId node) const {
        return nodes_[static_cast<std::size_t>(node)];
    }
    Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }
    [[nodiscard]] NodeId child_by(NodeId parent, Move move) const;
    NodeId add_child(NodeId parent, Move move, Origin origin);

    std::vector<Node> nodes_{Node{}};
};

} // namespace sokotty
