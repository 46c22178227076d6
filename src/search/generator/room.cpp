#include "search/generator/room.h"

namespace sokotty::generator {
namespace {

RoomSquare twin_of(RoomSquare square, const RoomStyle& style) {
    const Point point = point_of(square);
    const Point across{style.extent.width - 1 - point.col, style.extent.height - 1 - point.row};
    switch (style.symmetry) {
    case Symmetry::mirror: return square_at({across.col, point.row});
    case Symmetry::half_turn: return square_at(across);
    case Symmetry::quarter_turn: return square_at({across.row, point.col});
    case Symmetry::none: break;
    }
    return square;
}

RoomSquares blind_ends(RoomSquares floor) {
    RoomSquares one_way;
    RoomSquares two_ways;
    for (const Direction direction : all_directions) {
        two_ways |= one_way & floor.moved(direction);
        one_way |= floor.moved(direction);
    }
    return floor - two_ways;
}

/// The squares that a box can be pushed onto.
RoomSquares landing_places(RoomSquares floor) {
    RoomSquares places;
    for (const Direction direction : all_directions)
        places |= floor & (floor & floor.moved(direction)).moved(direction);
    return places;
}

bool in_one_piece(RoomSquares squares) {
    return RoomSquares::of(squares.first()).flooded(squares) == squares;
}

std::optional<Room> tidied(Room room, const RoomStyle& style) {
    const RoomSquares kept = style.with_twins(room.goals) | style.fixed_floor;
    for (RoomSquares ends = blind_ends(room.floor) - kept; !ends.empty();
         ends = blind_ends(room.floor) - kept)
        room.floor -= ends;
    const bool proper = room.goals.count() == style.goals &&
                        (room.goals - landing_places(room.floor)).empty() &&
                        room.floor != room.goals && in_one_piece(room.floor) &&
                        (!style.goals_together || in_one_piece(room.goals));
    return proper ? std::optional(room) : std::nullopt;
}

RoomSquares pick_goals(RoomSquares places, const RoomStyle& style, Rng& rng) {
    const RoomSquares goal = RoomSquares::of(pick(places, rng));
    return style.ornament ? style.with_twins(goal) : goal;
}

void add_goals(Room& room, const RoomStyle& style, Rng& rng) {
    while (room.goals.count() < style.goals) {
        RoomSquares places = landing_places(room.floor) - room.goals;
        if (style.goals_together && !room.goals.empty())
            places = places & room.goals.neighbours();
        if (places.empty())
            return;
        room.goals |= pick_goals(places, style, rng);
    }
}

/// Turns floor into wall or wall into floor at one of `squares`, if the style lets it.
RoomSquares flip_one(Room& room, RoomSquares squares, const RoomStyle& style, Rng& rng) {
    if ((squares & style.loose).empty())
        return {};
    const RoomSquares flipped = RoomSquares::of(pick(squares & style.loose, rng));
    room.floor = room.floor ^ (style.with_twins(flipped) & style.loose);
    return flipped;
}

void change_once(Room& room, const RoomStyle& style, Rng& rng) {
    const RoomSquares loose_goals = room.goals - style.fixed_goals;
    if (!loose_goals.empty() && rng.below(4) == 0) {
        room.goals -= pick_goals(loose_goals, style, rng);
        add_goals(room, style, rng);
        return;
    }
    const RoomSquares flipped =
        flip_one(room, (room.floor | room.floor.neighbours()) - room.goals, style, rng);
    // A second square beside the first slides a wall along, or opens a place to turn in.
    if (rng.below(2) == 0)
        flip_one(room, flipped.neighbours() - room.goals, style, rng);
}

} // namespace

RoomSquares RoomStyle::with_twins(RoomSquares squares) const {
    RoomSquares all = squares;
    for (const RoomSquare square : squares)
        for (RoomSquare twin = twin_of(square, *this); twin != square; twin = twin_of(twin, *this))
            all |= RoomSquares::of(twin);
    return all;
}

std::optional<Room> random_room(const RoomStyle& style, Rng& rng) {
    Room room{style.loose | style.fixed_floor, style.fixed_goals, style.numbers};
    const int floor_wanted = style.loose.count() * rng.between(57, 75) / 100;
    while ((room.floor & style.loose).count() > floor_wanted)
        flip_one(room, room.floor, style, rng);
    const RoomSquares piece = RoomSquares::of(pick(room.floor, rng)).flooded(room.floor);
    if ((room.floor - piece).count() > style.extent.height)
        return std::nullopt;
    // Half of a symmetric room may have been cut off.
    room.floor = (style.with_twins(piece) & room.floor) | style.fixed_floor;
    add_goals(room, style, rng);
    return tidied(room, style);
}

std::optional<Room> varied(Room room, const RoomStyle& style, Rng& rng) {
    change_once(room, style, rng);
    while (rng.below(5) < 3)
        change_once(room, style, rng);
    return tidied(room, style);
}

std::optional<Room> walled(Room room, const RoomStyle& style, RoomSquare square) {
    room.floor -= style.with_twins(RoomSquares::of(square)) & style.loose;
    return tidied(room, style);
}

} // namespace sokotty::generator
