// Macro moves: everywhere that one box can be taken while the others stay put.
#pragma once
#include "search/solver/areas.h"
#include "search/solver/islands.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

/// How much the boxes of a state are in the player's way.
struct Clutter {
    int areas = 0;
    int loops_closed = 0;
};

/// The box on a square, with the player in one of the areas beside it.
struct Waypoint {
    Square box{};
    Direction side = Direction::left; ///< Where the last push or pull left the player.
    Sides sides = 0;                  ///< Those that he can walk to from there.
    std::uint32_t previous = 0;       ///< The waypoint before, by its index.
    Clutter clutter;
};

class BoxRoutes {
public:
    BoxRoutes(const Puzzle& puzzle, Meter& meter);

    /// Call for each new state. Requires areas with their corrals. Both must stay as they are.
    void survey(const SearchState& state, const Areas& areas);

    /// The box where it stands, and then its other waypoints, nearest first. It keeps to squares
    /// that are live in `reach`. Valid until the next call.
    const std::vector<Waypoint>& explore(Square box, Way way, const TargetReach& reach);

    /// Whether the box can be taken `distance` squares away.
    [[nodiscard]] bool can_escape(Square box, Way way, const TargetReach& reach, int distance);

    /// In the state surveyed.
    [[nodiscard]] Clutter clutter() const { return clutter_; }
    /// With the box that was explored last off the board. Requires that it could move.
    [[nodiscard]] Clutter clutter_without_box() const { return without_box_; }

private:
    template <class IsEnough>
    bool spread(Square box, Way way, const TargetReach& reach, IsEnough is_enough);

    const Puzzle& puzzle_;
    Meter& meter_;
    Islands islands_;
    const SearchState* state_ = nullptr;
    const Areas* areas_ = nullptr;
    Clutter clutter_;
    Clutter without_box_;
    SquareMap<std::uint16_t> seen_; ///< Sides.
    std::vector<Waypoint> waypoints_;
};

} // namespace sokotty::solver
