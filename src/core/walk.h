// Where the player can go without moving a box.
#pragma once
#include "core/position.h"

namespace sokotty {

/// The squares within walking reach, the player's own included.
[[nodiscard]] SquareSet walkable_squares(const Position& position);

/// A shortest walk to `to`, and of those one with the fewest turns. Nothing if there is no way.
[[nodiscard]] std::optional<Moves> walk_path(const Position& position, Square to);

} // namespace sokotty
