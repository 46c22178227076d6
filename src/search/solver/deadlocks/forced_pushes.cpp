#include "search/solver/deadlocks/forced_pushes.h"

#include <utility>

namespace sokotty::solver {
namespace {

/// Keeps the work on a board with thousands of corrals in proportion to its size.
constexpr std::size_t largest_fence = 64;

} // namespace

ForcedPushes::ForcedPushes(const Puzzle& puzzle, Meter& meter, const TargetReach& reach,
                           FrozenBoxes& freeze)
    : puzzle_(puzzle), meter_(meter), reach_(reach), freeze_(freeze),
      box_rounds_(puzzle.box_count()), area_rounds_(4 * puzzle.box_count() + 2) {}

const std::vector<BoxMove>* ForcedPushes::find(SearchState& state, const Areas& areas) {
    bool found = false;
    for (Occupant corral = players_area + 1; corral <= areas.count(); ++corral) {
        if (!fence_in(state, areas, corral) || (found && pushes_.size() >= fewest_.size()))
            continue;
        found = true;
        fewest_.swap(pushes_);
        if (fewest_.empty())
            break;
    }
    return found ? &fewest_ : nullptr;
}

bool ForcedPushes::fence_in(SearchState& state, const Areas& areas, Occupant corral) {
    ++round_;
    fence_.clear();
    pushes_.clear();
    has_work_ = false;
    include(state, areas, corral);
    const MoveOffsets& offsets = puzzle_.offsets(Way::forward);
    for (std::size_t next = 0; next < fence_.size(); ++next) {
        meter_.work(8);
        const Square box = fence_[next];
        for (const Direction side : all_directions)
            if (next == largest_fence ||
                !allow_for(state, areas, {box, offsets.target(box, side), side}))
                return false;
    }
    return has_work_;
}

/// Makes `push` either impossible as the first one, or one into a corral. False if it cannot.
bool ForcedPushes::allow_for(SearchState& state, const Areas& areas, BoxMove push) {
    const Occupant behind = areas[puzzle_.beside(push.from, push.side)];
    const Occupant ahead = areas[push.to];
    if (behind == wall || !reach_.is_live(push.to, push.side) || is_included(behind) ||
        (is_box(ahead) && is_included(ahead)))
        return true;
    if (is_box(ahead)) {
        include(state, areas, ahead);
    } else if (behind != players_area) {
        include(state, areas, behind);
    } else if (ahead != players_area) {
        include(state, areas, ahead);
        if (!freeze_.kills(state, push))
            pushes_.push_back(push);
    } else {
        if (!freeze_.kills(state, push))
            return false;
        for (const Square frozen : freeze_.frozen())
            if (frozen != push.to)
                include_box(state, state.box_at(frozen));
    }
    return true;
}

void ForcedPushes::include(const SearchState& state, const Areas& areas, Occupant content) {
    if (is_box(content))
        return include_box(state, content - first_box);
    if (is_included(content))
        return;
    area_rounds_[content] = round_;
    const bool needs_every_goal = state.is_complete();
    meter_.work(2 * areas.squares(content).size());
    for (const Square square : areas.squares(content)) {
        has_work_ = has_work_ || (needs_every_goal && puzzle_.is_target(Way::forward, square));
        for (const Direction side : all_directions)
            if (state.has_box(puzzle_.beside(square, side)))
                include_box(state, state.box_at(puzzle_.beside(square, side)));
    }
}

void ForcedPushes::include_box(const SearchState& state, std::size_t box) {
    if (std::exchange(box_rounds_[box], round_) == round_)
        return;
    fence_.push_back(state.boxes()[box]);
    has_work_ = has_work_ || !puzzle_.accepts(Way::forward, fence_.back(), state.tag(box));
}

bool ForcedPushes::is_included(Occupant content) const {
    return (is_box(content) ? box_rounds_[content - first_box] : area_rounds_[content]) == round_;
}

} // namespace sokotty::solver
