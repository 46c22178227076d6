// Where a lone box can go, for all squares and all goals in one pass over the board.
//
// A stand is a box's square with the sides that the player can walk between. Stands that pushes
// lead between in both directions form a zone, and the ways from zone to zone are one-way.
#pragma once
#include "analysis/lone_box.h"

#include <bit>
#include <optional>

namespace sokotty::deadlock {

using Zone = std::uint32_t;

class Zones {
public:
    /// `fixed` squares count as walls. The board must outlive this object.
    Zones(const Board& board, std::span<const Square> fixed);

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] bool is_open(Square square) const { return lone_.is_open(square); }
    [[nodiscard]] std::size_t count() const { return tags_.size(); }

    /// Of a box with the player on `side`. Requires both squares to be open.
    [[nodiscard]] Zone at(Square box, Direction side) const {
        return static_cast<Zone>(~marks_[stand(box, side)]);
    }
    /// The zones that one push leads to.
    [[nodiscard]] std::span<const Zone> exits(Zone zone) const {
        return std::span(exits_).subspan(starts_[zone].exit,
                                         starts_[zone + 1].exit - starts_[zone].exit);
    }
    [[nodiscard]] std::span<const Square> goals(Zone zone) const {
        return std::span(goals_).subspan(starts_[zone].goal,
                                         starts_[zone + 1].goal - starts_[zone].goal);
    }

    /// Whether a goal for `tag` is within reach. Tags that are 64 apart may be mistaken for each
    /// other, which errs on the side of yes.
    [[nodiscard]] bool is_live(Square box, Direction side, Tag tag) const {
        return (tags_[at(box, side)] & tag_bit(tag)) != 0;
    }
    /// With the player on the best side.
    [[nodiscard]] bool is_live(Square box, Tag tag) const {
        return (tags_in_reach(box) & tag_bit(tag)) != 0;
    }
    [[nodiscard]] bool is_live(Square box) const { return tags_in_reach(box) != 0; }

private:
    using Stand = std::uint32_t;
    using TagSet = std::uint64_t;

    struct Starts {
        std::uint32_t exit = 0;
        std::uint32_t goal = 0;
    };

    static constexpr Stand no_stand = 0; ///< In the ring of wall.

    [[nodiscard]] static TagSet tag_bit(Tag tag) { return TagSet{1} << (tag % 64U); }
    [[nodiscard]] static Square square_of(Stand stand) {
        return Square{static_cast<int>(stand / 4)};
    }

    [[nodiscard]] Stand stand(Square box, Direction side) const {
        const auto first_side = std::countr_zero(lone_.split_at(box).joined(side));
        return static_cast<Stand>(box) * 4 + static_cast<Stand>(first_side);
    }
    [[nodiscard]] Stand after_push(Stand from, Direction side) const;
    [[nodiscard]] TagSet tags_in_reach(Square box) const;
    void explore(Stand first);
    void add_zone(std::span<const Stand> stands);

    const Board* board_;
    LoneBox lone_;
    /// For each stand: 0 at first, then its place on the search's stack, at last ~zone.
    std::vector<std::int32_t> marks_;
    std::vector<TagSet> tags_;
    std::vector<Starts> starts_;
    std::vector<Zone> exits_;
    std::vector<Square> goals_;
};

/// How the player gets to each square if the boxes that can move are out of his way.
struct Approach {
    Approach(const Zones& zones, Square player);

    std::vector<Square> nearest_first;
    /// The side from which he first comes; none for squares cut off from him.
    SquareMap<std::optional<Direction>> sides;
};

} // namespace sokotty::deadlock
