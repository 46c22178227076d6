// Positions that have been reached, each with the one it was first reached from.
#pragma once
#include "search/solver/meter.h"
#include "search/solver/search_state.h"

#include <deque>

namespace sokotty::solver {

using PositionId = std::uint32_t;
inline constexpr PositionId no_node = UINT32_MAX;

struct Node {
    const Square* boxes = nullptr;
    Square anchor{}; ///< Of the player's area.
    PositionId parent = no_node;
    Square from{}; ///< The box that moved since the parent went from here
    Square to{};   ///< to here.
    bool dead = false;
};

class PositionTree {
public:
    explicit PositionTree(Meter& meter);

    void clear();

    /// `no_node` if the position is not in the tree.
    [[nodiscard]] PositionId find(const SearchState& state, Square anchor) const;
    /// A node that very likely has the boxes of this key, with the player anywhere, or `no_node`.
    [[nodiscard]] PositionId guess(std::uint64_t key) const {
        return (filter_[wrap(key)] & filter_bit(key)) != 0 ? first_with(key) : no_node;
    }
    /// Requires a new position.
    PositionId add(const SearchState& state, Square anchor, PositionId parent, BoxMove step);

    void load(PositionId id, SearchState& state) const {
        state.load({nodes_[id].boxes, state.boxes().size()}, nodes_[id].anchor);
    }
    Node& operator[](PositionId id) { return nodes_[id]; }
    const Node& operator[](PositionId id) const { return nodes_[id]; }
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

private:
    struct Bucket {
        std::uint32_t key = 0;
        PositionId node = no_node;
    };

    [[nodiscard]] std::size_t wrap(std::size_t place) const { return place & (table_.size() - 1); }
    [[nodiscard]] static std::uint8_t filter_bit(std::uint64_t key) {
        return static_cast<std::uint8_t>(1U << ((key >> 29U) & 7U));
    }
    [[nodiscard]] PositionId first_with(std::uint64_t key) const;
    void file(Bucket bucket);
    void grow();
    const Square* store(std::span<const Square> boxes);

    Meter& meter_;
    std::pmr::deque<Node> nodes_;
    Metered<Metered<Square>> pages_;
    Metered<Bucket> table_;
    Metered<std::uint8_t> filter_; ///< A summary of the table that stays in the cache.
};

/// The nodes of a shared tree that one search has looked at.
class Visited {
public:
    Visited(const PositionTree& tree, Meter& meter) : tree_(tree), marks_(&meter) {}

    void add(PositionId node) {
        if (node >= marks_.size())
            marks_.resize(2 * tree_.size());
        marks_[node] = true;
    }
    [[nodiscard]] bool contains(PositionId node) const {
        return node < marks_.size() && marks_[node];
    }
    [[nodiscard]] bool seems_to_contain(std::uint64_t key) const {
        return contains(tree_.guess(key));
    }

private:
    const PositionTree& tree_;
    Metered<bool> marks_;
};

} // namespace sokotty::solver
