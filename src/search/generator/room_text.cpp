#include "search/generator/room_text.h"

#include <algorithm>

namespace sokotty::generator {
namespace {

/// Walls in what cannot be reached from beyond the edge, so that thick walls are solid.
/// Requires a plan with no player, for which survey() gives all that the walls enclose.
void fill_hollows(Plan& plan) {
    const Plan enclosed = survey(to_rows(plan));
    for_each_point(plan.extent(), [&](Point point) {
        if (plan[point].ground == Ground::outside && enclosed[point].ground == Ground::floor)
            plan[point].ground = Ground::wall;
    });
}

} // namespace

RoomText::RoomText(const Room& room) : room_(room), low_{max_room.width, max_room.height} {
    for (const RoomSquare square : room.floor) {
        const Point point = point_of(square);
        low_ = {std::min(low_.col, point.col), std::min(low_.row, point.row)};
        high_ = {std::max(high_.col, point.col), std::max(high_.row, point.row)};
    }
}

Point RoomText::place_of(RoomSquare square) const {
    return {point_of(square).col - low_.col + 1, point_of(square).row - low_.row + 1};
}

Rows RoomText::rows(RoomSquares boxes, RoomSquare player) const {
    Plan plan(Extent{high_.col - low_.col + 3, high_.row - low_.row + 3});
    for (const RoomSquare square : room_.floor) {
        const Point place = place_of(square);
        for_each_point(Extent{3, 3}, [&](Point step) {
            Plot& plot = plan[{place.col + step.col - 1, place.row + step.row - 1}];
            if (plot.ground == Ground::outside)
                plot.ground = Ground::wall;
        });
        plan[place] = {Ground::floor, boxes.has(square) ? Piece::box : Piece::none,
                       room_.goals.has(square)};
    }
    fill_hollows(plan);
    plan[place_of(player)].piece = Piece::player;
    return to_rows(plan);
}

} // namespace sokotty::generator
