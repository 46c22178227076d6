// The light search: best first over single pushes or pulls. It needs little set-up, so it is the
// one that answers small levels, and it tries everything, so running dry is a proof.
#pragma once
#include "search/solver/target_distances.h"
#include "search/solver/workspace.h"

namespace sokotty::solver {

class PushSearch {
public:
    PushSearch(Workspace& space, Way way);

    /// Looks at one more position. Requires that one is waiting.
    void advance();
    [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

private:
    struct Entry {
        std::uint32_t priority;
        NodeId parent;
        Square box;
        std::uint16_t depth;
        Direction side;

        bool operator<(const Entry& other) const;
    };

    void expand(NodeId node, std::uint16_t depth);

    Workspace& space_;
    Way way_;
    Front& front_;
    TargetDistances distances_;
    Metered<Entry> queue_;
    Visited visited_;
};

} // namespace sokotty::solver
