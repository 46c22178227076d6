#include "search/solver/guided/ballot.h"

#include <utility>

namespace sokotty::solver {

Option& Ballot::take_best() {
    space_.meter.work(candidates_.size() / 2);
    const auto best =
        std::min_element(candidates_.begin(), candidates_.end(), [](const auto& a, const auto& b) {
            return a.first != b.first ? a.first < b.first : a.second->rank < b.second->rank;
        });
    Option& option = *best->second;
    *best = candidates_.back();
    candidates_.pop_back();
    return option;
}

bool Ballot::is_alive(Option& option) {
    if (option.advised)
        return true;
    Deadlocks& deadlocks = space_.front(way_).deadlocks;
    Layout& layout = space_.layout;
    option.dead = deadlocks.forbids(layout, option.step) ||
                  layout.peek(option.step, [&] { return deadlocks.match(layout) == nullptr; });
    return !option.dead;
}

bool Ballot::improve(int Features::*feature) {
    return elect([&](const Option& option) {
        return option.features.*feature < here_.*feature ? option.rank : Rank::worst();
    });
}

bool Ballot::is_new(const Option& option) const {
    return option.features.areas > 1 ||
           !visited_.seems_to_contain(space_.layout.key_after(option.step));
}

bool Ballot::is_reversible(Step step) const {
    const TargetReach& goals = space_.forward.deadlocks.reach();
    const TargetReach& starts = space_.backward.deadlocks.reach();
    return is_present(step.to) && goals.from(step.from) == goals.from(step.to) &&
           starts.from(step.from) == starts.from(step.to);
}

/// The single steps that are possible but for the player, who cannot get to them.
std::vector<Step> Ballot::barred_steps() const {
    const Gait& gait = space_.puzzle.gait(way_);
    const TargetReach& reach = space_.front(way_).deadlocks.reach();
    const Layout& layout = space_.layout;
    std::vector<Step> barred;
    for (const Square box : layout.boxes()) {
        if (!is_present(box))
            continue;
        for (const Direction side : all_directions) {
            const Square to = gait.target(box, side);
            if (layout.is_free(to) && reach.is_live(to, side) &&
                layout.is_free(gait.footing(box, side)) &&
                !space_.areas.is_reached(gait.footing(box, side)))
                barred.push_back({box, to, side});
        }
    }
    return barred;
}

/// Whether `box` borders a corral from which another box could be moved.
bool Ballot::guards_any(Square box, const std::vector<Step>& barred) const {
    space_.meter.work(barred.size());
    return std::any_of(barred.begin(), barred.end(), [&](Step step) {
        const Content corral = space_.areas[space_.puzzle.beside(step.from, step.side)];
        return step.from != box &&
               std::any_of(all_directions.begin(), all_directions.end(), [&](Direction side) {
                   return space_.areas[space_.puzzle.beside(box, side)] == corral;
               });
    });
}

void Ballot::explore() {
    if (here_.areas == 1)
        return;
    const std::vector<Step> barred = barred_steps();
    Square box{};
    bool is_guard = false;
    const auto cost = [&](const Option& option) {
        if (std::exchange(box, option.step.from) != option.step.from)
            is_guard = guards_any(box, barred);
        const bool is_safe = way_ == Way::backward || is_reversible(option.step);
        return is_guard && is_safe ? option.rank : Rank::worst();
    };
    const auto is_possible = [&](Step step) {
        return space_.layout.has_box(step.from) && space_.layout.is_free(step.to) &&
               space_.spare_areas.is_reached(
                   space_.puzzle.gait(way_).footing(step.from, step.side));
    };
    elect(cost, [&](const Option& option) {
        return space_.layout.peek(option.step, [&] {
            space_.spare_areas.survey(space_.layout);
            return std::any_of(barred.begin(), barred.end(), is_possible);
        });
    });
}

} // namespace sokotty::solver
