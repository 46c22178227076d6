#include "search/solver/portfolio.h"

#include "search/solver/guided/approach_guide.h"
#include "search/solver/guided/packing_guide.h"
#include "search/solver/guided/spreading_guide.h"
#include "search/solver/guided/unpacking_guide.h"

namespace sokotty::solver {
namespace {

constexpr std::uint64_t first_patience = 15'000;
/// A search that keeps making small gains still ends after this many times its patience.
constexpr std::uint64_t longest_run = 4;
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

} // namespace

Portfolio::Portfolio(Workspace& space, int thread, std::uint64_t seed)
    : space_(space), thread_(thread), rng_(seed), is_small_(has_few_positions(space)),
      patience_(first_patience / (is_small_ ? 4 : 1) +
                space.puzzle.box_count() * space.puzzle.board().floor().size()) {}

void Portfolio::run() {
    constexpr std::array round{Strategy::single_pushes,  Strategy::pack_by_plan,
                               Strategy::untangle_goals, Strategy::pack_by_plan,
                               Strategy::untangle_start, Strategy::pack_by_order};
    for (auto turn = static_cast<std::size_t>(2 * thread_);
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
        if (const NodeId end = can_plan ? spread(Way::backward) : no_node; end != no_node)
            pack(without_parking(plan_from(space_.puzzle, space_.backward.tree, end)),
                 space_.forward.roots);
        break;
    case Strategy::untangle_goals: untangle(Way::backward); break;
    case Strategy::untangle_start: untangle(Way::forward); break;
    }
}

/// Unlike the others, this search goes on from where it was. The way with less waiting moves.
void Portfolio::search_single_pushes() {
    std::uint64_t share = is_small_ ? 16 * patience_ : patience_;
    if (!pushes_ || !pulls_) {
        share /= 4;
        pushes_.emplace(space_, Way::forward);
        pulls_.emplace(space_, Way::backward);
    }
    const std::uint64_t end = space_.meter.nodes() + share;
    while (!space_.meeting && !proved_unsolvable_ && space_.meter.nodes() < end) {
        PushSearch& narrower = pushes_->waiting() <= pulls_->waiting() ? *pushes_ : *pulls_;
        if (narrower.waiting() == 0)
            proved_unsolvable_ = true;
        else
            narrower.advance();
    }
}

template <class IsDone>
void Portfolio::drive(FeatureSearch& search, std::uint64_t patience, IsDone is_done) {
    const std::uint64_t end = space_.meter.nodes() + longest_run * patience;
    while (!is_done() && search.staleness() < patience && space_.meter.nodes() < end)
        if (!search.advance())
            return;
}

/// The best position that the guide leads to; `no_node` if there is none, or no more need.
NodeId Portfolio::steer(Way way, const std::vector<NodeId>& roots, Guide& guide,
                        std::uint64_t patience) {
    Front& front = space_.front(way);
    FeatureSearch search(space_, way, front.tree, roots, guide, rng_);
    drive(search, patience, [&] { return space_.meeting.has_value(); });
    return space_.meeting ? no_node : search.best();
}

/// Boxes leave the board in this search, so it has a tree of its own.
PackingPlan Portfolio::find_plan() {
    PositionTree tree(space_.meter);
    std::vector<NodeId> roots;
    for (const NodeId root : space_.backward.roots) {
        space_.backward.tree.load(root, space_.layout);
        roots.push_back(tree.add(space_.layout, space_.layout.player(), no_node, {}));
    }
    UnpackingGuide guide(space_, rng_);
    FeatureSearch search(space_, Way::backward, tree, roots, guide, rng_);
    drive(search, patience_, [&] { return search.record().todo == 0; });
    const NodeId end = search.best();
    return end == no_node ? PackingPlan{} : plan_from(space_.puzzle, tree, end);
}

NodeId Portfolio::pack(PackingPlan plan, const std::vector<NodeId>& roots) {
    if (plan.empty())
        return no_node;
    if (!hotspots_)
        hotspots_.emplace(space_.puzzle, space_.meter, space_.forward.deadlocks.reach());
    PackingGuide guide(space_, *hotspots_, std::move(plan), rng_);
    return steer(Way::forward, roots, guide, patience_);
}

NodeId Portfolio::spread(Way way) {
    SpreadingGuide guide(space_, way);
    return steer(way, space_.front(way).roots, guide, patience_ / 2);
}

/// `aim` is a node of the other way.
NodeId Portfolio::approach(Way way, NodeId aim, std::uint64_t patience) {
    if (aim == no_node)
        return no_node;
    const std::span targets(space_.front(reverse(way)).tree[aim].boxes, space_.puzzle.box_count());
    ApproachGuide guide(space_, way, targets, rng_);
    return steer(way, space_.front(way).roots, guide, patience);
}

/// Opens up one end, aims at that from the other, and then aims back at what that reached.
void Portfolio::untangle(Way way) {
    NodeId aim = spread(way);
    for (int leg = 0; leg < 2; ++leg)
        aim = approach(way = reverse(way), aim, patience_);
}

} // namespace sokotty::solver
