// Where one box can go while all the others stay put.
//
// The box's own square changes what the player can reach: in a doorway it splits a room in two.
// One pass labels the biconnected blocks of the floor, and then "can the player get round the box
// on this square?" is a comparison of two labels instead of a flood.
#pragma once
#include "core/position.h"

namespace sokotty {

/// The box is on `box`, and the player stands where he moves it toward `heading`.
struct Grip {
    Square box{};
    Direction heading = Direction::left;

    friend constexpr bool operator==(Grip, Grip) = default;
};

template <class T>
class GripMap {
public:
    GripMap(const Board& board, const T& fill) : items_(board.square_count() * 4, fill) {}

    T& operator[](Grip grip) { return items_[index(grip.box) * 4 + index(grip.heading)]; }
    const T& operator[](Grip grip) const {
        return items_[index(grip.box) * 4 + index(grip.heading)];
    }

private:
    std::vector<T> items_;
};

class BoxGraph {
public:
    static constexpr int unreachable = INT32_MAX;

    /// Requires a box on `box`. The position must outlive the graph.
    BoxGraph(const Position& position, Square box);

    [[nodiscard]] const Board& board() const { return board_; }

    /// Free once the box has left, and connected to it.
    [[nodiscard]] bool is_open(Square square) const { return nodes_[square].order != 0; }

    /// Where the player stands.
    [[nodiscard]] Square stance(Grip grip) const {
        return board_.next(grip.box, board_.is_reversed() ? grip.heading : opposite(grip.heading));
    }

    /// The player can get from `grip` to the side for `heading`, and move the box from there.
    [[nodiscard]] bool can_move(Grip grip, Direction heading) const;
    [[nodiscard]] Grip moved(Grip grip, Direction heading) const {
        return {board_.next(grip.box, heading), heading};
    }

    /// The grips on the box where it stands that the player can walk to.
    [[nodiscard]] std::vector<Grip> first_grips(const SquareSet& walkable) const;

    /// The grips that one or more pushes lead to from any of `first`.
    [[nodiscard]] std::vector<Grip> grips_after(const std::vector<Grip>& first) const;

    /// For every grip, the fewest pushes that end in one of `last`.
    [[nodiscard]] GripMap<int> pushes_to(const std::vector<Grip>& last) const;

private:
    struct Node {
        int order = 0; ///< Of discovery, from 1.
        int block = 0; ///< Of the edge by which it was discovered.
    };

    void label_blocks(const Position& position);
    [[nodiscard]] int block_between(Square a, Square b) const {
        return nodes_[nodes_[a].order > nodes_[b].order ? a : b].block;
    }

    const Board& board_;
    Square box_;
    SquareMap<Node> nodes_;
};

} // namespace sokotty
