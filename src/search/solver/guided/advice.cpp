#include "search/solver/guided/advice.h"

#include <utility>

namespace sokotty::solver {

MoveOption& Advice::take_best() {
    space_.meter.work(candidates_.size() / 2);
    const auto best =
        std::min_element(candidates_.begin(), candidates_.end(), [](const auto& a, const auto& b) {
            return a.first != b.first ? a.first < b.first : a.second->rank < b.second->rank;
        });
    MoveOption& option = *best->second;
    *best = candidates_.back();
    candidates_.pop_back();
    return option;
}

bool Advice::is_alive(MoveOption& option) {
    if (option.advised)
        return true;
    Deadlocks& deadlocks = space_.front(way_).deadlocks;
    SearchState& state = space_.state;
    option.dead = deadlocks.forbids(state, option.step) ||
                  state.peek(option.step, [&] { return deadlocks.match(state) == nullptr; });
    return !option.dead;
}

bool Advice::improve(int Features::*feature) {
    return choose([&](const MoveOption& option) {
        return option.features.*feature < here_.*feature ? option.rank : Rank::worst();
    });
}

bool Advice::is_new(const MoveOption& option) const {
    return option.features.areas > 1 ||
           !visited_.seems_to_contain(space_.state.key_after(option.step));
}

bool Advice::is_reversible(BoxMove step) const {
    const TargetReach& goals = space_.forward.deadlocks.reach();
    const TargetReach& starts = space_.backward.deadlocks.reach();
    return is_present(step.to) && goals.from(step.from) == goals.from(step.to) &&
           starts.from(step.from) == starts.from(step.to);
}

/// The single steps that are possible but for the player, who cannot get to them.
std::vector<BoxMove> Advice::barred_steps() const {
    const MoveOffsets& offsets = space_.puzzle.offsets(way_);
    const TargetReach& reach = space_.front(way_).deadlocks.reach();
    const SearchState& state = space_.state;
    std::vector<BoxMove> barred;
    for (const Square box : state.boxes()) {
        if (!is_present(box))
            continue;
        for (const Direction side : all_directions) {
            const Square to = offsets.target(box, side);
            if (state.is_free(to) && reach.is_live(to, side) &&
                state.is_free(offsets.footing(box, side)) &&
                !space_.areas.is_reached(offsets.footing(box, side)))
                barred.push_back({box, to, side});
        }
    }
    return barred;
}

/// Whether `box` borders a corral from which another box could be moved.
bool Advice::guards_any(Square box, const std::vector<BoxMove>& barred) const {
    space_.meter.work(barred.size());
    return std::any_of(barred.begin(), barred.end(), [&](BoxMove step) {
        const Occupant corral = space_.areas[space_.puzzle.beside(step.from, step.side)];
        return step.from != box &&
               std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
                   return space_.areas[space_.puzzle.beside(box, side)] == corral;
               });
    });
}

void Advice::explore() {
    if (here_.areas == 1)
        return;
    const std::vector<BoxMove> barred = barred_steps();
    Square box{};
    bool is_guard = false;
    const auto cost = [&](const MoveOption& option) {
        if (std::exchange(box, option.step.from) != option.step.from)
            is_guard = guards_any(box, barred);
        const bool is_safe = way_ == Way::backward || is_reversible(option.step);
        return is_guard && is_safe ? option.rank : Rank::worst();
    };
    const auto is_possible = [&](BoxMove step) {
        return space_.state.has_box(step.from) && space_.state.is_free(step.to) &&
               space_.spare_areas.is_reached(
                   space_.puzzle.offsets(way_).footing(step.from, step.side));
    };
    choose(cost, [&](const MoveOption& option) {
        return space_.state.peek(option.step, [&] {
            space_.spare_areas.survey(space_.state);
            return std::any_of(barred.begin(), barred.end(), is_possible);
        });
    });
}

} // namespace sokotty::solver
