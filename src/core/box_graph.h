// Where one box can go while all the others stay put.
//
// The box's own square changes what the player can reach: in a doorway it splits a room in two.
// One pass labels the biconnected blocks of the floor, and then "can the player get round the box
// on this square?" is a comparison of labels instead of a flood. The same labels serve for every
// box.
#pragma once
#include "core/position.h"

#include <optional>
#include <utility>
#include <vector>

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
    /// With no box lifted, the graph is that of one more box, which all the others hinder.
    explicit BoxGraph(const Position& position);
    BoxGraph(const Position& position, Square box) : BoxGraph(position) { lift(box); }

    /// Makes it the graph of the box that stands on `box`, in constant time.
    void lift(Square box);

    [[nodiscard]] const Board& board() const { return board_; }

    /// Free once the box has left.
    [[nodiscard]] bool is_open(Square square) const {
        return nodes_[square].order != 0 || square == box_;
    }

    /// The player can walk there, with the box still in its place.
    [[nodiscard]] bool is_walkable(Square square) const {
        return nodes_[square].order != 0 &&
               (is_ghost_ || nodes_[square].area == nodes_[player_].area);
    }
    void move_player(Square to) { player_ = to; }

    /// Where the player stands.
    [[nodiscard]] Square stance(Grip grip) const {
        return board_.next(grip.box, board_.is_reversed() ? grip.heading : opposite(grip.heading));
    }

    /// A bit for each heading whose stance the player can walk to from that of `grip`.
    [[nodiscard]] unsigned turns_from(Grip grip) const;
    /// There is room for the box and the player to go on in the grip's heading.
    [[nodiscard]] bool has_room(Grip grip) const {
        const Grip next = moved(grip, grip.heading);
        return is_open(next.box) && is_open(stance(next));
    }
    /// The player can get from `grip` to the side for `heading`, and move the box from there.
    [[nodiscard]] bool can_move(Grip grip, Direction heading) const {
        const Square side = stance({grip.box, heading});
        return is_open(side) && has_room({grip.box, heading}) &&
               can_go_round(grip.box, stance(grip), side);
    }
    [[nodiscard]] Grip moved(Grip grip, Direction heading) const {
        return {board_.next(grip.box, heading), heading};
    }

    /// The grips on the box where it stands that the player can walk to.
    [[nodiscard]] std::vector<Grip> first_grips() const;

    /// The grips that one or more pushes lead to from any of `first`.
    [[nodiscard]] std::vector<Grip> grips_after(const std::vector<Grip>& first) const;

    /// The squares from which the lifted box has moves that one more box would not: its own, those
    /// beside it, and up to about `most` doors that its square gives a way round.
    [[nodiscard]] std::vector<Square> eased_squares(std::size_t most) const;

private:
    /// A free square in the tree of a depth-first search.
    struct Node {
        int order = 0; ///< Of discovery, from 1.
        int last = 0;  ///< The highest order in its subtree.
        int area = 0;  ///< Shared by all that the player can walk between.
        int block = 0; ///< Of the edge by which it was discovered.
        Square door{}; ///< The square that this block hangs from.
    };
    struct Visit;

    void label_area(const Position& position, Square root, std::vector<Visit>& visits);
    [[nodiscard]] int block_between(Square a, Square b) const {
        return nodes_[nodes_[a].order > nodes_[b].order ? a : b].block;
    }
    [[nodiscard]] int block_toward(Square from, Square to) const;
    [[nodiscard]] bool leads_to_lifted(Square box, Square side) const;
    [[nodiscard]] bool can_go_round(Square box, Square from, Square to) const {
        if (box == box_)
            return nodes_[from].area == nodes_[to].area;
        return (from != box_ && to != box_ && block_between(box, from) == block_between(box, to)) ||
               (leads_to_lifted(box, from) && leads_to_lifted(box, to));
    }

    const Board& board_;
    SquareMap<Node> nodes_;
    Square player_;
    bool is_ghost_;
    Square box_{};
    std::vector<Square> beside_box_; ///< The free squares.
};

/// For each grip, the fewest pushes that lead to some last ones. What is counted stays when the
/// graph's box changes, so that the counts for one box can be a small amendment to those for all.
class PushCounts {
public:
    static constexpr int unreachable = INT32_MAX;

    explicit PushCounts(const BoxGraph& graph)
        : graph_(graph), counts_(graph.board(), unreachable) {
        changes_.reserve(4 * graph.board().floor().size());
    }

    [[nodiscard]] int operator[](Grip grip) const { return counts_[grip]; }

    /// For a search that adds to the counts that are kept.
    struct Amendment {
        std::vector<Square> eased; ///< It also starts from the counted grips one push off these.
        bool is_exact = true; ///< Otherwise it only fills gaps, and its counts may be too high.
        std::size_t work = SIZE_MAX; ///< The grips that it may still look at.
    };

    /// Counts back from `last`. It ends early at the first of `first` that it meets, with that
    /// count.
    std::optional<int> count(const std::vector<Grip>& last, const std::vector<Grip>& first = {});
    std::optional<int> count(const std::vector<Grip>& last, const std::vector<Grip>& first,
                             Amendment& amendment);

    /// Either keeps what has been counted, or goes back to what was kept.
    void keep() { changes_.clear(); }
    void forget();

private:
    using Counted = std::pair<int, Grip>;

    void lower(Grip grip, int count) {
        changes_.emplace_back(std::exchange(counts_[grip], count), grip);
    }

    const BoxGraph& graph_;
    GripMap<int> counts_;
    std::vector<Counted> changes_; ///< With the count before. It is the search's queue too.
    std::vector<Counted> known_;
};

} // namespace sokotty
