#include "search/solver/portfolio.h"

#include "search/solver/guided/approach_guide.h"
#include "search/solver/guided/packing_guide.h"
#include "search/solver/guided/spreading_guide.h"
#include "search/solver/guided/unpacking_guide.h"

#include <utility>

namespace sokotty::solver {
namespace {

constexpr std::uint64_t first_patience = 8'000;
/// A search that keeps making small gains still ends after this many times its patience.
constexpr std::uint64_t longest_run = 4;
constexpr int most_legs = 12;
/// With no more ways than this to place the boxes, single pushes get most of the time.
constexpr double few_positions = 1e9;
/// A plan has maps of the board for each box.
constexpr std::size_t largest_plan = 2'000'000;

bool has_few_positions(const Workspace& space) {
    const std::vector<Square>& floor = space.puzzle.board().floor();
    auto squares =
        static_cast<double>(std::count_if(floor.begin(), floor.end(), [&](Square square) {
            return space.forward.deadlocks.reach().is_live(square) &&
                   space.backward.deadlocks.reach().is_live(square);
        }));
    double positions = 1;
    for (std::size_t box = 1; box <= space.puzzle.box_count(); ++box)
        positions *= squares-- / static_cast<double>(box);
    return positions <= few_positions;
}

/// The one with less waiting.
PushSearch& narrower(PushSearch& first, PushSearch& second) {
    return first.waiting() <= second.waiting() ? first : second;
}

} // namespace

Portfolio::Portfolio(Workspace& space, int thread, std::uint64_t seed)
    : space_(space), thread_(thread), rng_(seed), is_small_(has_few_positions(space)),
      patience_(first_patience / (is_small_ ? 4 : 1) +
                space.puzzle.box_count() * space.puzzle.board().floor().size()) {}

void Portfolio::run() {
    using enum Strategy;
    constexpr std::array round{single_pushes, pack_by_plan,   untangle_goals,    untangle_start,
                               pack_by_plan,  single_pushes,  untangle_and_pack, untangle_goals,
                               pack_by_plan,  untangle_start, pack_by_order};
    for (auto turn = 2 * static_cast<std::size_t>(thread_);
         !space_.meeting && !proved_unsolvable_;) {
        follow(round[turn % round.size()]);
        if (++turn % round.size() == 0)
            patience_ += patience_ / 3;
    }
}

void Portfolio::follow(Strategy strategy) {
    const bool can_plan =
        space_.puzzle.box_count() * space_.puzzle.board().square_count() <= largest_plan;
    switch (strategy) {
    case Strategy::single_pushes:
        if (thread_ == 0)
            search_single_pushes();
        break;
    case Strategy::pack_by_plan:
        if (can_plan)
            pack(find_plan(), space_.forward.roots);
        break;
    case Strategy::pack_by_order:
        if (const PositionId end = can_plan ? spread(Way::backward) : no_node; end != no_node)
            pack(without_parking(plan_from(space_.puzzle, space_.backward.tree, end)),
                 space_.forward.roots);
        break;
    case Strategy::untangle_and_pack:
        if (const PositionId start = can_plan ? spread(Way::forward) : no_node; start != no_node)
            pack(find_plan(), {start});
        break;
    case Strategy::untangle_goals: untangle(Way::backward); break;
    case Strategy::untangle_start: untangle(Way::forward); break;
    }
}

/// Unlike the others, this search goes on from where it was.
void Portfolio::search_single_pushes() {
    const std::uint64_t long_share = 16 * patience_;
    std::uint64_t share = is_small_ ? long_share : patience_;
    if (!pushes_ || !pulls_) {
        share /= 4;
        pushes_.emplace(space_, Way::forward);
        pulls_.emplace(space_, Way::backward);
    }
    const std::uint64_t begin = space_.meter.nodes();
    while (!space_.meeting) {
        PushSearch& search = narrower(*pushes_, *pulls_);
        proved_unsolvable_ = search.waiting() == 0;
        const bool is_narrow = pushes_->is_narrow() || pulls_->is_narrow();
        if (proved_unsolvable_ || space_.meter.nodes() - begin >= (is_narrow ? long_share : share))
            return;
        search.advance();
    }
}

template <class IsDone>
void Portfolio::drive(FeatureSearch& search, std::uint64_t patience, IsDone is_done) {
    const std::uint64_t end = space_.meter.nodes() + longest_run * patience;
    while (!is_done() && search.staleness() < patience && space_.meter.nodes() < end)
        if (!search.advance())
            return;
}

Portfolio::Reached Portfolio::steer(Way way, const std::vector<PositionId>& roots, Guide& guide,
                                    std::uint64_t patience) {
    Front& front = space_.front(way);
    FeatureSearch search(space_, way, front.tree, roots, guide, rng_);
    drive(search, patience, [&] { return space_.meeting.has_value(); });
    return {space_.meeting ? no_node : search.best(), search.record().distance};
}

/// Boxes leave the board in this search, so it has a tree of its own.
PackingPlan Portfolio::find_plan() {
    PositionTree tree(space_.meter);
    std::vector<PositionId> roots;
    for (const PositionId root : space_.backward.roots) {
        space_.backward.tree.load(root, space_.state);
        roots.push_back(tree.add(space_.state, space_.state.player(), no_node, {}));
    }
    UnpackingGuide guide(space_, rng_);
    FeatureSearch search(space_, Way::backward, tree, roots, guide, rng_);
    drive(search, patience_, [&] { return search.record().todo == 0; });
    const PositionId end = search.best();
    return end == no_node ? PackingPlan{} : plan_from(space_.puzzle, tree, end);
}

void Portfolio::pack(PackingPlan plan, const std::vector<PositionId>& roots) {
    if (plan.empty())
        return;
    if (!hotspots_)
        hotspots_.emplace(space_.puzzle, space_.meter, space_.forward.deadlocks.reach());
    PackingGuide guide(space_, *hotspots_, std::move(plan), rng_);
    steer(Way::forward, roots, guide, patience_);
}

PositionId Portfolio::spread(Way way) {
    SpreadingGuide guide(space_, way, rng_);
    return steer(way, space_.front(way).roots, guide, patience_ / 4).node;
}

/// The roots of that way, and all the nodes that lead from one to `node`, if there is one.
std::vector<PositionId> Portfolio::line_to(Way way, PositionId node) {
    const Front& front = space_.front(way);
    std::vector<PositionId> line = front.roots;
    for (; node != no_node && front.tree[node].parent != no_node; node = front.tree[node].parent)
        line.push_back(node);
    return line;
}

std::span<const Square> Portfolio::boxes_at(Way way, PositionId node) {
    return {space_.front(way).tree[node].boxes, space_.puzzle.box_count()};
}

/// Opens up one end. Then each way in turn aims at what the other reached, while the gap shrinks.
void Portfolio::untangle(Way way) {
    PositionId latest = spread(way);
    PositionId earlier = no_node; // Of the other way.
    int gap = INT32_MAX;
    for (int leg = 0; leg < most_legs && latest != no_node; ++leg) {
        const std::span<const Square> targets = boxes_at(way, latest);
        way = reverse(way);
        ApproachGuide guide(space_, way, targets, rng_);
        const Reached reached = steer(way, line_to(way, earlier), guide, 2 * patience_ / 5);
        earlier = std::exchange(latest, reached.node);
        if (std::exchange(gap, reached.distance) <= reached.distance)
            break;
    }
    if (latest != no_node)
        bridge(way, latest, earlier);
}

/// A small gap often needs a few fiddly pushes, which no feature rewards.
void Portfolio::bridge(Way way, PositionId from, PositionId aim) {
    PushSearch there(space_, way, line_to(way, from), boxes_at(reverse(way), aim));
    PushSearch back(space_, reverse(way), line_to(reverse(way), aim), boxes_at(way, from));
    const std::uint64_t end = space_.meter.nodes() + patience_ / 2;
    while (!space_.meeting && space_.meter.nodes() < end && narrower(there, back).waiting() > 0)
        narrower(there, back).advance();
}

} // namespace sokotty::solver
