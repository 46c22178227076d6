// Seeded random levels for property tests.
#pragma once
#include "core/position.h"
#include "core/rng.h"

namespace sokotty::test {

struct RoomRecipe {
    Extent extent; ///< Inside the outer wall.
    std::size_t boxes = 1;
    std::size_t wall_percent = 20;
    Tag tags = 0; ///< How many different numbers the boxes carry.
};

/// A level whose boxes all start on their goals.
[[nodiscard]] Position finished_room(const RoomRecipe& recipe, Rng& rng);

struct Scrambled {
    Position position;
    Moves solution; ///< It wanders, and is empty if no box could be pulled.
};

/// Plays backward at random from a finished position, for at most `steps` moves.
[[nodiscard]] Scrambled scramble_by_pulls(const Position& finished, int steps, Rng& rng);

} // namespace sokotty::test
