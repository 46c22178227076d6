// Steers a forward search along a packing plan.
#pragma once
#include "search/solver/guided/guide.h"
#include "search/solver/guided/hotspots.h"
#include "search/solver/guided/packing_plan.h"

namespace sokotty::solver {

/// `todo` counts the placements still to be made, and `blockers` the hotspots.
class PackingGuide : public Guide {
public:
    PackingGuide(Workspace& space, Hotspots& hotspots, PackingPlan plan, Rng& rng);

    Features survey() override;
    void offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) override;
    void advise(Advice& advice) override;
    [[nodiscard]] Rank rank(const Features& features) const override;
    [[nodiscard]] Rank cell(const Features& features) const override;

private:
    /// The board once some number of placements have been made.
    struct Phase {
        /// A box here is a stray: the next few placements will cut it off from the rest.
        Metered<bool> doomed;
        Metered<Distance> from_doomed; ///< In pushes.
        Metered<Distance> from_next;   ///< In steps, from the square to be filled next.
    };

    struct Gap {
        int missing = 0;
        std::size_t placement = 0; ///< The one that is missing, if only one is.
    };

    void prepare_phases();
    [[nodiscard]] Metered<bool> doomed_after(std::size_t placement) const;
    std::size_t count_placed(Square lifted);
    [[nodiscard]] int strays_at(std::size_t phase, Square lifted) const;

    Workspace& space_;
    Hotspots& hotspots_;
    PackingPlan plan_;
    int drift_; ///< Other things being equal, 1 takes boxes toward the goals and -1 away.
    Metered<Phase> phases_;
    Metered<Distance> depths_; ///< From the nearest goal.
    std::vector<Gap> gaps_;    ///< For each phase.
    SquareMap<std::size_t> placed_with_;
    std::size_t placed_ = 0;
    int distance_ = 0;
};

} // namespace sokotty::solver
