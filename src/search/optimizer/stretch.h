// A part of a solution, set up to be played again with a few boxes set free.
//
// The free boxes may go any way at any time, and swap places. The pushes of all other boxes stay
// as they are and in their order.
#pragma once
#include "core/box_graph.h"
#include "search/limits.h"

#include <span>

namespace sokotty::optimizer {

struct Push {
    Grip grip;
    std::size_t box = 0;
    std::size_t made = 0; ///< The number of moves once it is made.
};

[[nodiscard]] std::vector<Push> pushes_of(const Position& start, const Moves& moves);

/// Pushes of one box that is not free. Free boxes move only between legs.
using Leg = std::vector<Grip>;

struct Stretch {
    static constexpr std::size_t most_free_boxes = 16;

    Position start;
    std::size_t begin = 0; ///< The moves that it stands for.
    std::size_t end = 0;
    Score cost{};
    std::vector<std::size_t> free_boxes{};
    std::vector<Square> targets{}; ///< Where each of them ended.
    std::vector<Leg> legs{};
    std::vector<Square> still_boxes{}; ///< Neither free nor in any leg.
    std::optional<Square> exit{};      ///< Where the player must end, if the solution goes on.

    [[nodiscard]] bool is_whole_level(std::size_t moves) const {
        return begin == 0 && end == moves && free_boxes.size() == start.boxes().size();
    }
};

struct Cut {
    std::size_t first = 0; ///< Pushes from `first` up to `last`, which is left out.
    std::size_t last = 0;
    std::vector<std::size_t> free_boxes;
    std::size_t longest_leg = SIZE_MAX;
};

/// With the walks before the first push and after the last.
[[nodiscard]] Stretch cut_out(const Position& start, const Moves& moves,
                              std::span<const Push> pushes, Cut cut);

/// The stretch played with these pushes and shortest walks. Nothing if the budget runs out.
[[nodiscard]] std::optional<Moves> play(const Stretch& stretch, std::span<const Grip> pushes,
                                        Budget& budget);

/// The nodes to charge for finding a walk of so many steps.
[[nodiscard]] std::size_t work_of_walking(const Board& board, std::size_t steps);

} // namespace sokotty::optimizer
