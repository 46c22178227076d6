// Finds the arrangements from which a room can be solved, by pulling boxes away from the goals.
//
// Distance is "complexity": box lines, plus two for every box change. A long straight push is no
// harder than a short one, and it is having to come back to a box that makes a puzzle.
#pragma once
#include "search/generator/room.h"

namespace sokotty::generator {

inline constexpr int complexity_of_change = 2;

struct PullLimits {
    int complexity = 0;           ///< Go no farther than this.
    std::size_t arrangements = 0; ///< Stop at about this many.
};

/// Keeps its memory from one room to the next.
class PullSearch {
public:
    struct Found {
        Boxes boxes;
        RoomSquares area;   ///< All that the player can walk to.
        RoomSquares pulled; ///< The boxes whose pulls from here have been taken care of.
        int complexity = 0;
    };

    void run(const Room& room, const PullLimits& reach);

    /// In order of complexity, the solved arrangements first.
    [[nodiscard]] const std::vector<Found>& found() const { return found_; }
    /// The place in found() of that arrangement.
    [[nodiscard]] std::optional<std::uint32_t> find(const Boxes& boxes, RoomSquare player) const;
    /// Whatever it has not found cannot be solved.
    [[nodiscard]] bool is_complete() const { return complete_; }

private:
    static constexpr RoomSquare any_box = square_count;

    /// Pulls still to be made from an arrangement: of the box last pulled, or of all the others.
    struct Task {
        std::uint32_t from = 0;
        RoomSquare box = any_box;
        Direction direction = Direction::left; ///< Of the last pull.
    };

    void reset(const Room& room);
    void carry_out(Task task, int complexity);
    void arrive(const Boxes& boxes, RoomSquare pulled, Direction direction, int complexity);
    [[nodiscard]] std::size_t slot_of(const Boxes& boxes, RoomSquare player) const;
    void add(const Found& found, std::size_t slot);
    std::vector<Task>& tasks_at(int complexity);

    RoomSquares floor_;
    bool complete_ = false;
    std::vector<Found> found_;
    std::vector<std::uint32_t> slots_; ///< Open addressing: an index into found_ plus 1, or 0.
    std::array<std::vector<Task>, complexity_of_change + 2> tasks_; ///< A ring, by complexity.
};

} // namespace sokotty::generator
