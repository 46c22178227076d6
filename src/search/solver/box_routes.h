// Macro moves: everywhere that one box can be taken while the others stay put.
#pragma once
#include "search/solver/areas.h"
#include "search/solver/islands.h"
#include "search/solver/target_reach.h"

namespace sokotty::solver {

/// The box on a square, with the player in one of the areas beside it.
struct Stop {
    Square box{};
    Direction side = Direction::left; ///< Where the last push or pull left the player.
    Sides sides = 0;                  ///< Those that he can walk to from there.
    std::uint32_t previous = 0;       ///< The stop before, by its index.
    int areas = 0;                    ///< Of the whole layout.
    int loops_closed = 0;             ///< Likewise.
};

class BoxRoutes {
public:
    BoxRoutes(const Puzzle& puzzle, Meter& meter);

    /// Call for each new layout. Requires areas with their corrals. Both must stay as they are.
    void survey(const Layout& layout, const Areas& areas);

    /// The box where it stands, and then its other stops, nearest first. It keeps to squares that
    /// are live in `reach`. Valid until the next call.
    const std::vector<Stop>& explore(Square box, Way way, const TargetReach& reach);

    /// In the layout surveyed.
    [[nodiscard]] int loops_closed() const { return loops_closed_; }

private:
    const Puzzle& puzzle_;
    Meter& meter_;
    Islands islands_;
    const Layout* layout_ = nullptr;
    const Areas* areas_ = nullptr;
    int loops_closed_ = 0;
    SquareMap<std::uint16_t> seen_; ///< Sides.
    std::vector<Stop> stops_;
};

} // namespace sokotty::solver
