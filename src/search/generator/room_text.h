#pragma once
#include "search/generator/room.h"

namespace sokotty::generator {

/// A room as a level is written: just the walls that enclose its floor, and no margin.
class RoomText {
public:
    explicit RoomText(const Room& room);

    [[nodiscard]] Point place_of(RoomSquare square) const;
    [[nodiscard]] Rows rows(RoomSquares boxes, RoomSquare player) const;

private:
    Room room_;
    Point low_;
    Point high_;
};

} // namespace sokotty::generator
