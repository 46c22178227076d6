// Click-to-push: turns "put that box there" into steps. On a reversed board the box is pulled.
//
// The search is over (box square, player's side), not squares alone, because a box sometimes
// has to cross the same square twice before the player can get behind it.
#pragma once
#include "core/position.h"

namespace sokotty {

/// Takes the box on `from` to `to` at the lowest cost, leaving every other box alone. Nothing if
/// there is no way. Requires a box on `from`.
[[nodiscard]] std::optional<Moves> push_path(const Position& position, Square from, Square to,
                                             Prefer prefer = Prefer::pushes);

/// Every other square that the box on `from` can be taken to, in reading order.
[[nodiscard]] std::vector<Square> push_targets(const Position& position, Square from);

/// The boxes that the player can walk to and move, in the order of their numbers.
[[nodiscard]] std::vector<Square> movable_boxes(const Position& position);

/// The boxes that can be taken to `to`, by fewest pushes first.
[[nodiscard]] std::vector<Square> boxes_reaching(const Position& position, Square to);

/// A walk to `to` that may push boxes aside on the way, and puts each back where it was.
[[nodiscard]] std::optional<Moves> go_through_path(const Position& position, Square to);

} // namespace sokotty
