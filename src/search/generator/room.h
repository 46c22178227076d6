// Rooms: walls and goals without boxes, made at random and changed a little at a time.
#pragma once
#include "search/generator/boxes.h"

#include <optional>

namespace sokotty::generator {

/// A quarter turn requires a square extent.
enum class Symmetry : std::uint8_t { none, mirror, half_turn, quarter_turn };

/// What a room keeps through every change, so that it looks planned.
struct RoomStyle {
    Extent extent;           ///< Of the floor; at most max_room.
    RoomSquares loose;       ///< May be floor or wall.
    RoomSquares fixed_floor; ///< With the fixed goals.
    RoomSquares fixed_goals;
    int goals = 0; ///< With the fixed ones.
    Numbers numbers = 0;
    Symmetry symmetry = Symmetry::none; ///< Of the walls.
    bool ornament = false;              ///< Goals and boxes are symmetric too.
    bool goals_together = false;        ///< The goals form one store.

    /// The squares, and all that the symmetry maps them to.
    [[nodiscard]] RoomSquares with_twins(RoomSquares squares) const;
};

/// The floor is in one piece, and has no blind alley that the style or a goal does not call for.
struct Room {
    RoomSquares floor;
    RoomSquares goals;
    Numbers numbers = 0; ///< Of the goals.

    friend bool operator==(const Room&, const Room&) = default;
};

/// These give nothing if the attempt made no proper room; try again.
[[nodiscard]] std::optional<Room> random_room(const RoomStyle& style, Rng& rng);
[[nodiscard]] std::optional<Room> varied(Room room, const RoomStyle& style, Rng& rng);

/// The room with a wall on `square` and on its twins.
[[nodiscard]] std::optional<Room> walled(Room room, const RoomStyle& style, RoomSquare square);

} // namespace sokotty::generator
