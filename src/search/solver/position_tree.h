// Positions that have been reached, each with the one it was first reached from.
#pragma once
#include "search/solver/layout.h"
#include "search/solver/meter.h"

#include <deque>

namespace sokotty::solver {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = UINT32_MAX;

struct Node {
    const Square* boxes = nullptr;
    Square anchor{}; ///< Of the player's area.
    NodeId parent = no_node;
    Square from{}; ///< The box that moved since the parent went from here
    Square to{};   ///< to here.
    bool dead = false;
};

class PositionTree {
public:
    explicit PositionTree(Meter& meter);

    void clear();

    /// `no_node` if the position is not in the tree.
    [[nodiscard]] NodeId find(const Layout& layout, Square anchor) const;
    /// Whether a position with this key may be in the tree, with the player anywhere.
    [[nodiscard]] bool may_hold(std::uint64_t key) const;
    /// Requires a new position.
    NodeId add(const Layout& layout, Square anchor, NodeId parent, Step step);

    void load(NodeId id, Layout& layout) const {
        layout.load({nodes_[id].boxes, layout.boxes().size()}, nodes_[id].anchor);
    }
    Node& operator[](NodeId id) { return nodes_[id]; }
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

private:
    struct Bucket {
        std::uint32_t key = 0;
        NodeId node = no_node;
    };

    [[nodiscard]] std::size_t wrap(std::size_t place) const { return place & (table_.size() - 1); }
    void file(Bucket bucket);
    void grow();
    const Square* store(std::span<const Square> boxes);

    Meter& meter_;
    std::pmr::deque<Node> nodes_;
    Metered<Metered<Square>> pages_;
    Metered<Bucket> table_;
};

} // namespace sokotty::solver
