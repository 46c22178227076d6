// What never changes in a playable level. A Board is validated once; everything later trusts it.
//
// Squares are indices into a flat array with a ring of wall around it, so a step is an addition
// and needs no bounds check, even where the level is open at its edge.
#pragma once
#include "core/plan.h"

#include <memory>
#include <string>
#include <vector>

namespace sokotty {

enum class Square : std::int32_t {};

[[nodiscard]] constexpr std::size_t index(Square square) {
    return static_cast<std::size_t>(square);
}

struct BoardOrProblem;

class Board {
public:
    [[nodiscard]] static BoardOrProblem build(const Rows& rows, const Numbering& numbering = {});

    /// The same level for reverse play: boxes start on the goals, and are pulled to the squares
    /// where they started.
    [[nodiscard]] std::shared_ptr<const Board> reversed() const;
    [[nodiscard]] bool is_reversed() const { return reversed_; }
    [[nodiscard]] bool is_numbered() const { return numbered_; }

    /// The start as drawn, decoration included.
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] Extent extent() const { return plan_.extent(); }

    /// One more than the highest Square.
    [[nodiscard]] std::size_t square_count() const { return kinds_.size(); }

    /// Requires a point within extent().
    [[nodiscard]] Square at(Point point) const {
        return Square{(point.row + 1) * stride_ + point.col + 1};
    }
    [[nodiscard]] Square at(int col, int row) const { return at(Point{col, row}); }
    [[nodiscard]] Point point(Square square) const {
        return {static_cast<int>(square) % stride_ - 1, static_cast<int>(square) / stride_ - 1};
    }

    /// Requires a square within extent().
    [[nodiscard]] Square next(Square square, Direction direction) const {
        return Square{static_cast<int>(square) + offsets_[index(direction)]};
    }

    [[nodiscard]] bool is_floor(Square square) const { return kinds_[index(square)] != blocked; }
    [[nodiscard]] bool is_goal(Square square) const { return kinds_[index(square)] == goal; }
    [[nodiscard]] Tag goal_tag(Square square) const { return plan_[point(square)].goal_tag; }

    /// Boxes are numbered from 0 in reading order at the start, and keep their number.
    [[nodiscard]] Tag box_tag(std::size_t box) const { return box_tags_[box]; }
    [[nodiscard]] bool accepts(Square square, std::size_t box) const {
        return is_goal(square) && (!numbered_ || goal_tag(square) == box_tag(box));
    }

    /// These lists are in reading order and leave out decoration.
    [[nodiscard]] const std::vector<Square>& floor() const { return floor_; }
    [[nodiscard]] const std::vector<Square>& goals() const { return goals_; }
    [[nodiscard]] const std::vector<Square>& start_boxes() const { return start_boxes_; }
    [[nodiscard]] Square start_player() const { return start_player_; }

private:
    enum Kind : std::uint8_t { blocked, plain, goal };

    Board(Plan plan, Point player);

    Plan plan_;
    int stride_;
    std::array<int, 4> offsets_;
    std::vector<Kind> kinds_;
    std::vector<Square> floor_;
    std::vector<Square> goals_;
    std::vector<Square> start_boxes_;
    std::vector<Tag> box_tags_;
    Square start_player_;
    bool numbered_ = false;
    bool reversed_ = false;
};

struct BoardOrProblem {
    std::shared_ptr<const Board> board; ///< Null if the level cannot be played.
    std::string problem;                ///< Why not, such as "3 boxes but 2 goals".
};

/// A value for every square of one board.
template <class T>
class SquareMap {
public:
    SquareMap() = default;
    explicit SquareMap(const Board& board, const T& fill = {})
        : items_(board.square_count(), fill) {}

    decltype(auto) operator[](Square square) { return items_[index(square)]; }
    decltype(auto) operator[](Square square) const { return items_[index(square)]; }
    friend bool operator==(const SquareMap&, const SquareMap&) = default;

private:
    std::vector<T> items_;
};

using SquareSet = SquareMap<bool>;

} // namespace sokotty
