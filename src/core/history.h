// A position together with the tree of moves around it: undo, redo and jumps.
#pragma once
#include "core/move_tree.h"
#include "core/position.h"

#include <functional>

namespace sokotty {

/// How far one undo or redo goes. An action is all that one key, click or paste did.
enum class Stride : std::uint8_t { move, push, action };

class History {
public:
    /// Requires that every line of `tree` is legal from `start`.
    explicit History(Position start, MoveTree tree = {}, NodeId present = NodeId::root);

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const MoveTree& tree() const { return tree_; }
    [[nodiscard]] NodeId present() const { return line_[depth()]; }
    [[nodiscard]] std::size_t depth() const { return depth_of(position_.score()); }

    /// From the start to the present.
    [[nodiscard]] Moves moves() const { return tree_.moves_to(present()); }
    /// Names the moves up to the last push. Walking leaves it as it is, and so whether the level
    /// can still be won.
    [[nodiscard]] LineKey line_to_last_push() const;

    /// From the root through the present to where redo would end, indexed by move number.
    [[nodiscard]] const std::vector<NodeId>& line() const { return line_; }
    /// The move numbers at which other lines leave this one, rising.
    [[nodiscard]] const std::vector<std::size_t>& forks() const { return forks_; }
    [[nodiscard]] bool is_on_line(NodeId node) const;

    /// Plays legal moves as one action.
    void play(const Moves& moves, Origin origin = Origin::played);
    void go_to(NodeId node);

    /// Hides a branch, first leaving it if the present is inside.
    void prune(NodeId node);

    /// Where undo and redo lead. At either end of the line, that is the present.
    [[nodiscard]] NodeId earlier(Stride stride) const;
    [[nodiscard]] NodeId later(Stride stride) const;

private:
    [[nodiscard]] static std::size_t depth_of(Score score) {
        return static_cast<std::size_t>(score.moves);
    }
    void slide_to(std::size_t target);
    void follow_redo_from(std::size_t start);

    Position position_;
    MoveTree tree_;
    std::vector<NodeId> line_{NodeId::root};
    std::vector<std::size_t> forks_;
};

/// Calls `visit` with every node below the root that is not pruned, and its position: a parent
/// before its children, and older branches first.
void walk_tree(const MoveTree& tree, Position start,
               const std::function<void(NodeId, const Position&)>& visit);

} // namespace sokotty
