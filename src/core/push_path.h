// Click-to-push: turns "put that box there" into steps. On a reversed board the box is pulled.
//
// The search is over (box square, player's side), not squares alone, because a box sometimes
// has to cross the same square twice before the player can get behind it.
#pragma once
#include "core/position.h"

#include <stop_token>

namespace sokotty {

/// Takes the box on `from` to `to` at the lowest cost, leaving every other box alone. Nothing if
/// there is no way, or if stopped: in a huge maze a route can take seconds. Requires a box on
/// `from`.
[[nodiscard]] std::optional<Moves> push_path(const Position& position, Square from, Square to,
                                             Prefer prefer = Prefer::pushes,
                                             const std::stop_token& stop = {});

/// Every other square that the box on `from` can be taken to, in reading order.
[[nodiscard]] std::vector<Square> push_targets(const Position& position, Square from);

/// The boxes that the player can walk to and move, in the order of their numbers.
[[nodiscard]] std::vector<Square> movable_boxes(const Position& position);

/// The boxes that can be taken to `to`; the first takes the fewest pushes. The work is bounded: on
/// a huge, tangled board it may miss a route that depends, far away, on the square that the box
/// left.
[[nodiscard]] std::vector<Square> boxes_reaching(const Position& position, Square to);

/// A walk to `to` that may push boxes aside on the way, and puts each back where it was.
/// Nothing if there is none, or if stopped. Requires a board that is not reversed.
[[nodiscard]] std::optional<Moves> go_through_path(const Position& position, Square to,
                                                   const std::stop_token& stop = {});

} // namespace sokotty
