#include "render/square_tile.h"

#include "skin/legibility.h"

namespace sokotty::inline render {
namespace {

Ground ground_at(const Scene& scene, Point square, Point offset) {
    const Point point{square.col + offset.col, square.row + offset.row};
    return scene.spots.contains(point) ? scene.spots[point].plot.ground : Ground::outside;
}

bool is_border(const Scene& scene, Point square) {
    for (int row = -1; row <= 1; ++row)
        for (int col = -1; col <= 1; ++col)
            if (ground_at(scene, square, {col, row}) == Ground::outside)
                return true;
    return false;
}

Role role_of(const Spot& spot) {
    const Plot& plot = spot.plot;
    if (plot.piece == Piece::player)
        return plot.goal ? Role::man_on_goal : Role::man;
    if (plot.piece == Piece::box && spot.mark == Mark::refused)
        return plot.holds_finished_box() ? Role::invalid_box_on_goal : Role::invalid_box;
    if (plot.piece == Piece::box)
        return plot.holds_finished_box() ? Role::box_on_goal : Role::box;
    if (plot.goal)
        return Role::goal;
    return plot.ground == Ground::outside ? Role::outside : Role::floor;
}

} // namespace

Tile tile_at(const Scene& scene, Point square, AlternativeWall alternative_wall) {
    const Spot& spot = scene.spots[square];
    if (spot.plot.ground != Ground::wall)
        return {.role = role_of(spot),
                .facing = scene.facing,
                .frame = spot.animated ? std::optional(scene.frame) : std::nullopt};
    const bool alternative =
        alternative_wall != AlternativeWall::off &&
        is_border(scene, square) == (alternative_wall == AlternativeWall::border);
    return {.role = alternative ? Role::alternative_wall : Role::wall,
            .joins = Joins::where(
                [&](Point offset) { return ground_at(scene, square, offset) == Ground::wall; })};
}

bool is_light_floor(const Image& floor) {
    return mean_of(appearance_of(resized(floor, {3, 3}, Resize::nearest))).lightness > 0.65F;
}

} // namespace sokotty::inline render
