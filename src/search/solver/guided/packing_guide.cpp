#include "search/solver/guided/packing_guide.h"

namespace sokotty::solver {

namespace {

/// For taking the box nearest to something as far from it as it can go without doing harm.
Rank cost_of_clearing(const Advice& advice, const MoveOption& option,
                      const Metered<Distance>& distances) {
    const int before = distances[index(option.step.from)];
    const int after = distances[index(option.step.to)];
    if (!advice.is_harmless(option) || after <= before || after == too_far)
        return Rank::worst();
    return Rank().then(before, 16).then_highest(after, 16);
}

} // namespace

PackingGuide::PackingGuide(Workspace& space, Hotspots& hotspots, PackingPlan plan, Rng& rng)
    : space_(space), hotspots_(hotspots), plan_(std::move(plan)), drift_(rng.between(-1, 1)),
      phases_(&space.meter),
      depths_(walks_to(space.puzzle, space.meter, space.puzzle.targets(Way::forward))),
      gaps_(plan_.size() + 2), placed_with_(space.puzzle.board()) {
    prepare_phases();
}

Metered<bool> PackingGuide::doomed_after(std::size_t placement) const {
    std::vector<Square> packed;
    std::vector<Square> remaining;
    for (std::size_t step = 0; step < plan_.size(); ++step) {
        if (step > placement)
            remaining.push_back(plan_[step].square);
        else if (plan_[step].until == Placement::for_good)
            packed.push_back(plan_[step].square);
    }
    const Board& board = space_.puzzle.board();
    Metered<bool> doomed(board.square_count(), false, &space_.meter);
    if (remaining.empty())
        return doomed;
    const TargetReach reach(space_.puzzle, space_.meter, Way::forward, remaining, packed);
    for (const Square square : board.floor())
        doomed[index(square)] =
            space_.forward.deadlocks.reach().is_live(square) && !reach.is_live(square);
    for (const Square square : packed)
        doomed[index(square)] = false;
    return doomed;
}

void PackingGuide::prepare_phases() {
    const Puzzle& puzzle = space_.puzzle;
    Meter& meter = space_.meter;
    for (std::size_t phase = 0; phase <= plan_.size(); ++phase)
        phases_.push_back(
            {doomed_after(phase), Metered<Distance>(&meter), Metered<Distance>(&meter)});
    // Each phase looks ahead to the next placement that dooms more squares.
    for (std::size_t phase = plan_.size(); phase-- > 0;) {
        Metered<bool>& doomed = phases_[phase].doomed;
        const bool is_same = phase == 0
                                 ? std::find(doomed.begin(), doomed.end(), true) == doomed.end()
                                 : doomed == phases_[phase - 1].doomed;
        if (is_same)
            doomed = phases_[phase + 1].doomed;
    }
    for (std::size_t phase = 0; phase < plan_.size(); ++phase) {
        std::vector<Square> packed;
        for (std::size_t step = 0; step < phase; ++step)
            if (plan_[step].until >= phase)
                packed.push_back(plan_[step].square);
        std::vector<Square> doomed = puzzle.board().floor();
        std::erase_if(doomed, [&](Square square) { return !phases_[phase].doomed[index(square)]; });
        meter.work(8 * puzzle.board().square_count());
        phases_[phase].from_doomed =
            distances_to(puzzle, meter, Way::backward, LoneBox(puzzle.board(), packed), doomed);
        phases_[phase].from_next = walks_to(puzzle, meter, {&plan_[phase].square, 1});
    }
}

/// The last phase whose boxes are all in place without the one on `lifted`. Fills `gaps_`.
std::size_t PackingGuide::count_placed(Square lifted) {
    space_.meter.work(2 * plan_.size());
    std::fill(gaps_.begin(), gaps_.end(), Gap{});
    for (std::size_t step = 0; step < plan_.size(); ++step) {
        const Placement& placement = plan_[step];
        if (placement.square != lifted && space_.state.holds(placement.square, placement.tag))
            continue;
        Gap& first = gaps_[step + 1];
        Gap& past = gaps_[std::min(placement.until, plan_.size()) + 1];
        first = {first.missing + 1, first.placement ^ step};
        past = {past.missing - 1, past.placement ^ step};
    }
    std::size_t placed = 0;
    for (std::size_t phase = 1; phase <= plan_.size(); ++phase) {
        gaps_[phase].missing += gaps_[phase - 1].missing;
        gaps_[phase].placement ^= gaps_[phase - 1].placement;
        placed = gaps_[phase].missing == 0 ? phase : placed;
    }
    return placed;
}

int PackingGuide::strays_at(std::size_t phase, Square lifted) const {
    const std::vector<Square>& boxes = space_.state.boxes();
    return static_cast<int>(std::count_if(boxes.begin(), boxes.end(), [&](Square box) {
        return box != lifted && phases_[phase].doomed[index(box)];
    }));
}

Features PackingGuide::survey() {
    placed_ = count_placed({});
    Features here = features_of(static_cast<int>(plan_.size() - placed_), space_.routes.clutter());
    here.strays = strays_at(placed_, {});
    here.blockers = hotspots_.pick_up(space_.state);
    distance_ = 0;
    for (const Square box : space_.state.boxes())
        distance_ += depths_[index(box)];
    here.distance = distance_;
    return here;
}

void PackingGuide::offer(const std::vector<Waypoint>& waypoints, MoveOptions& options) {
    const Square box = waypoints[0].box;
    const std::size_t placed = count_placed(box);
    for (std::size_t phase = placed + 1; phase <= plan_.size(); ++phase)
        if (gaps_[phase].missing == 1 &&
            plan_[gaps_[phase].placement].tag == space_.state.tag_at(box))
            placed_with_[plan_[gaps_[phase].placement].square] = phase;
    const int strays = strays_at(placed, box);
    const int hotspots = hotspots_.pick_up(space_.state, box);
    for (const Waypoint& waypoint : std::span(waypoints).subspan(1)) {
        const std::size_t phase = std::max(placed, placed_with_[waypoint.box]);
        Features features = features_of(static_cast<int>(plan_.size() - phase), waypoint.clutter);
        features.strays = (phase == placed ? strays : strays_at(phase, box)) +
                          int{phases_[phase].doomed[index(waypoint.box)]};
        features.blockers = hotspots + hotspots_.added_by(waypoint.box);
        features.distance = distance_ - depths_[index(box)] + depths_[index(waypoint.box)];
        options.push_back({{box, waypoint.box, waypoint.side}, features});
    }
    for (const Placement& placement : plan_)
        placed_with_[placement.square] = 0;
}

void PackingGuide::advise(Advice& advice) {
    if (placed_ == plan_.size())
        return;
    const bool can_pack = advice.improve(&Features::todo);
    for (const auto feature :
         {&Features::areas, &Features::cuts, &Features::blockers, &Features::strays})
        advice.improve(feature);
    advice.explore();
    const Phase& phase = phases_[placed_];
    if (advice.here().strays > 0)
        advice.choose([&](const MoveOption& option) {
            const bool is_safe =
                option.features.strays <= advice.here().strays && advice.is_reversible(option.step);
            return is_safe ? cost_of_clearing(advice, option, phase.from_doomed) : Rank::worst();
        });
    if (!can_pack)
        advice.choose([&](const MoveOption& option) {
            return cost_of_clearing(advice, option, phase.from_next);
        });
}

Rank PackingGuide::rank(const Features& features) const {
    return Rank()
        .then(features.todo, 12)
        .then(features.areas, 6)
        .then(features.cuts, 7)
        .then(features.strays, 6)
        .then(features.blockers, 6)
        .then((drift_ < 0 ? UINT16_MAX : 0) + drift_ * features.distance, 16);
}

Rank PackingGuide::cell(const Features& features) const {
    return Rank().then(features.todo, 16).then(features.areas, 16).then(features.strays, 16);
}

} // namespace sokotty::solver
