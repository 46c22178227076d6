// Steers a search to untangle the boxes: to open up the floor, and then to take them far from
// the goals. The position that it ends in is an easier one for the other way to aim at.
#pragma once
#include "search/solver/guided/guide.h"

namespace sokotty::solver {

/// `blockers` counts the boxes that have no room to move.
class SpreadingGuide : public Guide {
public:
    SpreadingGuide(Workspace& space, Way way, Rng& rng);

    Features survey() override;
    void offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) override;
    void advise(Advice& advice) override;
    [[nodiscard]] Rank rank(const Features& features) const override;
    [[nodiscard]] Rank cell(const Features& features) const override;

private:
    [[nodiscard]] bool is_cramped(Square box) const;
    [[nodiscard]] int cramped_around(Square square) const;

    Workspace& space_;
    Way way_;
    Metered<Distance> depths_;
    Features here_;
};

} // namespace sokotty::solver
