// What steers a feature search: the features of a position, and advisors that name good moves.
#pragma once
#include "search/solver/guided/advice.h"

namespace sokotty::solver {

class Guide {
public:
    /// How many bits of a Rank a guide may use.
    static constexpr unsigned rank_bits = 54;

    Guide() = default;
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    virtual ~Guide() = default;

    /// The features of the workspace's state, which `offer` and `advise` then refer to.
    virtual Features survey() = 0;
    /// Adds the options for the box whose routes have just been explored.
    virtual void offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) = 0;
    virtual void advise(Advice& advice) = 0;

    [[nodiscard]] virtual Rank rank(const Features& features) const = 0;
    /// Positions that are alike in this share a queue.
    [[nodiscard]] virtual Rank cell(const Features& features) const = 0;

protected:
    /// Advises the best option that ranks better than the position itself and is new.
    void advise_descent(Advice& advice) const {
        const Rank here = rank(advice.here());
        advice.choose(
            [&](const MoveOption& option) {
                return rank(option.features) < here ? option.rank : Rank::worst();
            },
            [&](const MoveOption& option) { return advice.is_new(option); });
    }
};

} // namespace sokotty::solver
