// Boxes that can never move again without being lost, because walls and each other are in the way.
#pragma once
#include "analysis/move_offsets.h"

#include <algorithm>
#include <span>
#include <utility>

namespace sokotty::inline analysis {

/// It learns of a position through a `View`, which answers:
///   has_box(square), is_free(square), is_wall(square)
///   is_live(box, side)     the move from that side would leave the box within reach of a goal
///   looks_at(box, side)    boxes in the way of that move are to be tested too
class Freeze {
public:
    Freeze(const Board& board, Way way) : offsets_(board, way), held_(board) {}

    /// The frozen ones among `suspects`, with the boxes that hold them. It takes every box that
    /// cannot move now as frozen, and then lets go of those that could once others have gone.
    template <class View>
    const std::vector<Square>& find(const View& view, std::span<const Square> suspects) {
        const auto consider = [&](Square square) {
            if (view.has_box(square) && held_[square] == 0 &&
                !can_move(view, square, [&](Square other) { return !view.is_free(other); })) {
                held_[square] = 1;
                frozen_.push_back(square);
            }
        };
        frozen_.clear();
        std::for_each(suspects.begin(), suspects.end(), consider);
        for (std::size_t next = 0; next < frozen_.size();) {
            const Square box = frozen_[next++];
            for (const Direction side : all_directions) {
                if (view.looks_at(box, side)) {
                    consider(offsets_.target(box, side));
                    consider(offsets_.footing(box, side));
                }
            }
        }
        tested_ = frozen_.size();
        if (frozen_.empty())
            return frozen_;
        let_go(view);
        std::erase_if(frozen_, [&](Square box) { return std::exchange(held_[box], 0) == 0; });
        return frozen_;
    }

    [[nodiscard]] const std::vector<Square>& frozen() const { return frozen_; }
    /// How many boxes the last `find` had to look into, as a measure of its work.
    [[nodiscard]] std::size_t tested() const { return tested_; }

private:
    template <class View, class IsInTheWay>
    [[nodiscard]] bool can_move(const View& view, Square box, IsInTheWay is_in_the_way) const {
        for (const Direction side : all_directions)
            if (view.is_live(box, side) && !is_in_the_way(offsets_.target(box, side)) &&
                !is_in_the_way(offsets_.footing(box, side)))
                return true;
        return false;
    }

    template <class View>
    void let_go(const View& view) {
        const auto is_held = [&](Square square) { return held_[square] != 0; };
        const auto is_solid = [&](Square square) {
            return is_held(square) || view.is_wall(square);
        };
        for (doubted_ = frozen_; !doubted_.empty();) {
            const Square box = doubted_.back();
            doubted_.pop_back();
            if (!is_held(box) || !can_move(view, box, is_solid))
                continue;
            held_[box] = 0;
            for (const Direction side : all_directions)
                if (const Square near = offsets_.target(box, side); !view.is_wall(near))
                    for (const Square other : {near, offsets_.footing(box, side)})
                        if (is_held(other))
                            doubted_.push_back(other);
        }
    }

    MoveOffsets offsets_;
    SquareMap<std::uint8_t> held_; ///< All zero between calls.
    std::vector<Square> frozen_;
    std::vector<Square> doubted_;
    std::size_t tested_ = 0;
};

} // namespace sokotty::inline analysis
