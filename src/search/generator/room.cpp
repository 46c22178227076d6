#include "search/generator/room.h"

namespace sokotty::generator {
namespace {

Spot twin_of(Spot spot, const Style& style) {
    const Point point = point_of(spot);
    const Point across{style.extent.width - 1 - point.col, style.extent.height - 1 - point.row};
    switch (style.symmetry) {
    case Symmetry::mirror: return spot_at({across.col, point.row});
    case Symmetry::half_turn: return spot_at(across);
    case Symmetry::quarter_turn: return spot_at({across.row, point.col});
    case Symmetry::none: break;
    }
    return spot;
}

Spots blind_ends(Spots floor) {
    Spots one_way;
    Spots two_ways;
    for (const Direction direction : all_directions) {
        two_ways |= one_way & floor.moved(direction);
        one_way |= floor.moved(direction);
    }
    return floor - two_ways;
}

/// The spots that a box can be pushed onto.
Spots landing_places(Spots floor) {
    Spots places;
    for (const Direction direction : all_directions)
        places |= floor & (floor & floor.moved(direction)).moved(direction);
    return places;
}

bool in_one_piece(Spots spots) {
    return Spots::of(spots.first()).flooded(spots) == spots;
}

std::optional<Room> tidied(Room room, const Style& style) {
    const Spots kept = style.with_twins(room.goals) | style.fixed_floor;
    for (Spots ends = blind_ends(room.floor) - kept; !ends.empty();
         ends = blind_ends(room.floor) - kept)
        room.floor -= ends;
    const bool proper = room.goals.count() == style.goals &&
                        (room.goals - landing_places(room.floor)).empty() &&
                        room.floor != room.goals && in_one_piece(room.floor) &&
                        (!style.goals_together || in_one_piece(room.goals));
    return proper ? std::optional(room) : std::nullopt;
}

Spots pick_goals(Spots places, const Style& style, Rng& rng) {
    const Spots goal = Spots::of(pick(places, rng));
    return style.ornament ? style.with_twins(goal) : goal;
}

void add_goals(Room& room, const Style& style, Rng& rng) {
    while (room.goals.count() < style.goals) {
        Spots places = landing_places(room.floor) - room.goals;
        if (style.goals_together && !room.goals.empty())
            places = places & room.goals.neighbours();
        if (places.empty())
            return;
        room.goals |= pick_goals(places, style, rng);
    }
}

/// Turns floor into wall or wall into floor at one of `spots`, if the style lets it.
Spots flip_one(Room& room, Spots spots, const Style& style, Rng& rng) {
    if ((spots & style.loose).empty())
        return {};
    const Spots flipped = Spots::of(pick(spots & style.loose, rng));
    room.floor = room.floor ^ (style.with_twins(flipped) & style.loose);
    return flipped;
}

void change_once(Room& room, const Style& style, Rng& rng) {
    const Spots loose_goals = room.goals - style.fixed_goals;
    if (!loose_goals.empty() && rng.below(4) == 0) {
        room.goals -= pick_goals(loose_goals, style, rng);
        add_goals(room, style, rng);
        return;
    }
    const Spots flipped =
        flip_one(room, (room.floor | room.floor.neighbours()) - room.goals, style, rng);
    // A second square beside the first slides a wall along, or opens a place to turn in.
    if (rng.below(2) == 0)
        flip_one(room, flipped.neighbours() - room.goals, style, rng);
}

} // namespace

Spots Style::with_twins(Spots spots) const {
    Spots all = spots;
    for (const Spot spot : spots)
        for (Spot twin = twin_of(spot, *this); twin != spot; twin = twin_of(twin, *this))
            all |= Spots::of(twin);
    return all;
}

std::optional<Room> random_room(const Style& style, Rng& rng) {
    Room room{style.loose | style.fixed_floor, style.fixed_goals, style.numbers};
    const int floor_wanted = style.loose.count() * rng.between(57, 75) / 100;
    while ((room.floor & style.loose).count() > floor_wanted)
        flip_one(room, room.floor, style, rng);
    const Spots piece = Spots::of(pick(room.floor, rng)).flooded(room.floor);
    if ((room.floor - piece).count() > style.extent.height)
        return std::nullopt;
    // Half of a symmetric room may have been cut off.
    room.floor = (style.with_twins(piece) & room.floor) | style.fixed_floor;
    add_goals(room, style, rng);
    return tidied(room, style);
}

std::optional<Room> varied(Room room, const Style& style, Rng& rng) {
    change_once(room, style, rng);
    while (rng.below(5) < 3)
        change_once(room, style, rng);
    return tidied(room, style);
}

std::optional<Room> walled(Room room, const Style& style, Spot spot) {
    room.floor -= style.with_twins(Spots::of(spot)) & style.loose;
    return tidied(room, style);
}

} // namespace sokotty::generator
