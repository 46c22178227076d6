// Every test that proves a position of one way dead, cheapest first. None is ever wrong.
#pragma once
#include "analysis/matching.h"
#include "search/solver/areas.h"
#include "search/solver/deadlocks/forced_pushes.h"
#include "search/solver/deadlocks/freeze.h"
#include "search/solver/deadlocks/patterns.h"

#include <map>

namespace sokotty::solver {

class Deadlocks {
public:
    Deadlocks(const Puzzle& puzzle, Meter& meter, Way way);

    /// With no box frozen.
    [[nodiscard]] const TargetReach& reach() const { return reach_; }

    /// The quick test, for a step that has not been made yet.
    [[nodiscard]] bool forbids(Layout& layout, Step step);

    /// The boxes of `layout` have been proved dead.
    void learn(const Layout& layout, const Areas& areas) { patterns_.add(layout, areas); }
    [[nodiscard]] bool is_known_dead(const Layout& layout) const { return patterns_.match(layout); }

    /// What the boxes can reach with the frozen ones as walls, or null if they cannot each get to
    /// a target of their own. Valid until the next call.
    [[nodiscard]] const TargetReach* match(const Layout& layout);

    /// The single pushes or pulls that pass the quick test. Valid until the next call.
    const std::vector<Step>& legal_steps(Layout& layout, const Areas& areas);
    /// Those of them that need trying.
    const std::vector<Step>& steps_to_try(Layout& layout, Areas& areas);
    /// As ForcedPushes::find; nothing is ever forced backward.
    const std::vector<Step>* forced_steps(Layout& layout, Areas& areas);

private:
    const TargetReach& reach_around(const std::vector<Square>& frozen);

    const Puzzle& puzzle_;
    Meter& meter_;
    Way way_;
    TargetReach reach_;
    Freeze freeze_;
    ForcedPushes forced_;
    Patterns patterns_;
    Matching matching_;
    std::vector<std::size_t> unclaimed_;
    std::pmr::map<Metered<Square>, TargetReach> reaches_; ///< By the frozen boxes.
    Metered<Square> frozen_;
    std::vector<Step> steps_;
};

} // namespace sokotty::solver
