// The position that a search is working on, made to be changed and changed back quickly.
#pragma once
#include "core/rng.h"
#include "search/solver/puzzle.h"

#include <span>

namespace sokotty::solver {

/// What is on a square: nothing, a wall or a box. Areas adds the numbers in between.
using Occupant = std::uint32_t;
inline constexpr Occupant vacant = 0;
inline constexpr Occupant first_box = 1U << 30U;
inline constexpr Occupant wall = UINT32_MAX;

[[nodiscard]] constexpr bool is_box(Occupant content) {
    return content >= first_box && content != wall;
}

/// Easier versions of a puzzle take boxes off the board. The square of such a box is the negative
/// of the one where it left.
[[nodiscard]] constexpr bool is_present(Square box) {
    return static_cast<int>(box) > 0;
}
[[nodiscard]] constexpr Square departed(Square square) {
    return Square{-static_cast<int>(square)};
}

/// A state's key is the sum of these over its boxes.
[[nodiscard]] constexpr std::uint64_t key_of(Square square, Tag tag) {
    return scramble(static_cast<std::uint32_t>(square) | std::uint64_t{tag} << 32U);
}

class SearchState {
public:
    /// With the puzzle's boxes, none of them on the board yet.
    explicit SearchState(const Puzzle& puzzle);

    /// Clears the board, and from now on has boxes with these tags.
    void use_boxes(std::span<const Tag> tags);
    void load(std::span<const Square> boxes, Square player);

    void move_box(std::size_t box, Square to) {
        const Square from = boxes_[box];
        if (is_present(from))
            contents_[from] = vacant;
        if (is_present(to))
            contents_[to] = first_box + static_cast<Occupant>(box);
        key_ += key_of(to, tags_[box]) - key_of(from, tags_[box]);
        boxes_[box] = to;
    }
    void move_player(Square to) { player_ = to; }
    void apply(BoxMove step) {
        move_box(box_at(step.from), step.to);
        player_ = puzzle_.beside(is_present(step.to) ? step.to : departed(step.to), step.side);
    }
    /// What `look()` says with `step` made. The state is put back as it was.
    template <class Look>
    auto peek(BoxMove step, Look look) {
        const std::size_t box = box_at(step.from);
        const Square player = player_;
        apply(step);
        const auto answer = look();
        move_box(box, step.from);
        player_ = player;
        return answer;
    }

    [[nodiscard]] const std::vector<Square>& boxes() const { return boxes_; }
    [[nodiscard]] Tag tag(std::size_t box) const { return tags_[box]; }
    [[nodiscard]] Square player() const { return player_; }
    [[nodiscard]] const SquareMap<Occupant>& contents() const { return contents_; }
    [[nodiscard]] bool is_free(Square square) const { return contents_[square] == vacant; }
    [[nodiscard]] bool is_wall(Square square) const { return contents_[square] == wall; }
    [[nodiscard]] bool has_box(Square square) const { return is_box(contents_[square]); }
    [[nodiscard]] std::size_t box_at(Square square) const { return contents_[square] - first_box; }
    [[nodiscard]] Tag tag_at(Square square) const { return tags_[box_at(square)]; }
    [[nodiscard]] bool holds(Square square, Tag tag) const {
        return has_box(square) && tag_at(square) == tag;
    }

    /// Of the boxes alone, wherever the player is.
    [[nodiscard]] std::uint64_t key() const { return key_; }
    [[nodiscard]] std::uint64_t key_after(BoxMove step) const {
        const Tag tag = tag_at(step.from);
        return key_ - key_of(step.from, tag) + key_of(step.to, tag);
    }

    /// It has all the puzzle's boxes, so every target has to be filled.
    [[nodiscard]] bool is_complete() const;
    /// Every box that is present stands on a target that accepts it.
    [[nodiscard]] bool is_finished(Way way) const;

private:
    const Puzzle& puzzle_;
    SquareMap<Occupant> contents_;
    std::vector<Square> boxes_;
    std::vector<Tag> tags_;
    Square player_{};
    std::uint64_t key_ = 0;
};

} // namespace sokotty::solver
