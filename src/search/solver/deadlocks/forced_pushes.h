// PI-corral pruning: pushes of which one must be made some time, and may as well be made now.
//
// Take some corrals and the boxes around them. Suppose that one of those boxes has to move, and
// that every push which could be the first to move one goes into the corrals and can be made at
// once. Nothing done elsewhere affects such a push, so no other needs trying.
#pragma once
#include "search/solver/areas.h"
#include "search/solver/deadlocks/frozen_boxes.h"

namespace sokotty::solver {

class ForcedPushes {
public:
    /// `freeze` and `reach` are those of the forward way.
    ForcedPushes(const Puzzle& puzzle, Meter& meter, const TargetReach& reach, FrozenBoxes& freeze);

    /// Null if nothing is forced; empty if the position is dead. Valid until the next call.
    /// Requires areas with their corrals. The state may lack some of the puzzle's boxes.
    const std::vector<BoxMove>* find(SearchState& state, const Areas& areas);

private:
    [[nodiscard]] bool fence_in(SearchState& state, const Areas& areas, Occupant corral);
    [[nodiscard]] bool allow_for(SearchState& state, const Areas& areas, BoxMove push);
    void include(const SearchState& state, const Areas& areas, Occupant content);
    void include_box(const SearchState& state, std::size_t box);
    [[nodiscard]] bool is_included(Occupant content) const;

    const Puzzle& puzzle_;
    Meter& meter_;
    const TargetReach& reach_;
    FrozenBoxes& freeze_;
    std::uint64_t round_ = 0;
    std::vector<std::uint64_t> box_rounds_;
    std::vector<std::uint64_t> area_rounds_;
    std::vector<Square> fence_;
    bool has_work_ = false;
    std::vector<BoxMove> pushes_;
    std::vector<BoxMove> fewest_;
};

} // namespace sokotty::solver
