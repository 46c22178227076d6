#pragma once
#include "search/generator/room.h"

namespace sokotty::generator {

/// A room as a level is written: just the walls that enclose its floor, and no margin.
class Drawing {
public:
    explicit Drawing(const Room& room);

    [[nodiscard]] Point place_of(Spot spot) const;
    [[nodiscard]] Rows rows(Spots boxes, Spot player) const;

private:
    Room room_;
    Point low_;
    Point high_;
};

} // namespace sokotty::generator
