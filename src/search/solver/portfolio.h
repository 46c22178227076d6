// Shares one thread's time between the searches, none of which is best at every level.
//
// A search that has gone wrong early seldom recovers, so each is dropped once it stalls. The next
// one makes other choices, and inherits the positions and the deadlocks found so far. Patience
// grows from round to round.
#pragma once
#include "search/solver/guided/feature_search.h"
#include "search/solver/guided/hotspots.h"
#include "search/solver/guided/packing_plan.h"
#include "search/solver/push_search.h"

namespace sokotty::solver {

class Portfolio {
public:
    /// Threads are numbered from 0, and should have different seeds.
    Portfolio(Workspace& space, int thread, std::uint64_t seed);

    /// Searches until the workspace has a meeting, or until it is proved that there can be none.
    void run();

private:
    enum class Strategy : std::uint8_t {
        single_pushes,
        pack_by_plan,
        pack_by_order,
        untangle_and_pack,
        untangle_goals,
        untangle_start,
    };

    /// The best position that a guide led to; `no_node` if there is none, or no more need.
    struct Reached {
        PositionId node = no_node;
        int distance = 0;
    };

    void follow(Strategy strategy);
    void search_single_pushes();
    [[nodiscard]] PackingPlan find_plan();
    void pack(PackingPlan plan, const std::vector<PositionId>& roots);
    void untangle(Way way);
    void bridge(Way way, PositionId from, PositionId aim);
    [[nodiscard]] PositionId spread(Way way);
    Reached steer(Way way, const std::vector<PositionId>& roots, Guide& guide,
                  std::uint64_t patience);
    [[nodiscard]] std::vector<PositionId> line_to(Way way, PositionId node);
    [[nodiscard]] std::span<const Square> boxes_at(Way way, PositionId node);
    template <class IsDone>
    void drive(FeatureSearch& search, std::uint64_t patience, IsDone is_done);

    Workspace& space_;
    int thread_;
    Rng rng_;
    bool is_small_;
    std::uint64_t patience_; ///< In nodes without a gain.
    bool proved_unsolvable_ = false;
    std::optional<PushSearch> pushes_;
    std::optional<PushSearch> pulls_;
    std::optional<Hotspots> hotspots_;
};

} // namespace sokotty::solver
