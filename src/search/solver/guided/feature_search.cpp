#include "search/solver/guided/feature_search.h"

#include <bit>
#include <tuple>

namespace sokotty::solver {
namespace {

constexpr unsigned tie_bits = 63 - Guide::rank_bits;
constexpr std::uint32_t weight_of_unrelated = 3;
constexpr std::size_t most_options = 20'000;
constexpr std::size_t first_batch = 4;
constexpr std::uint32_t followers_before_doubt = 16;

void keep_best(MoveOptions& options, std::size_t count) {
    const auto end = options.begin() + static_cast<std::ptrdiff_t>(std::min(count, options.size()));
    std::partial_sort(options.begin(), end, options.end(),
                      [](const MoveOption& a, const MoveOption& b) {
                          if (a.rank != b.rank)
                              return a.rank < b.rank;
                          return std::tie(a.step.from, a.step.to, a.step.side) <
                                 std::tie(b.step.from, b.step.to, b.step.side);
                      });
    options.erase(end, options.end());
}

} // namespace

FeatureSearch::FeatureSearch(Workspace& space, Way way, PositionTree& tree,
                             const std::vector<PositionId>& roots, Guide& guide, Rng& rng)
    : space_(space), way_(way), front_(space.front(way)), tree_(tree), guide_(guide),
      tie_seed_(rng.next()), later_batches_weigh_more_(rng.below(2) == 0), visits_(&space.meter),
      visited_(tree, space.meter), queues_(space.meter), options_(&space.meter) {
    for (const PositionId root : roots) {
        tree.load(root, space.state);
        space.areas.survey(space.state);
        enter(root, no_visit, 0);
    }
}

bool FeatureSearch::advance() {
    const std::optional<CellId> cell = queues_.next_turn();
    if (!cell)
        return false;
    for (const std::size_t known = visits_.size(); visits_.size() == known && !space_.meeting;) {
        const std::optional<QueuedMove> move = queues_.pop(*cell);
        if (!move)
            break;
        if (is_dead(move->from))
            continue;
        if (is_present(move->step.from)) {
            try_move(*move);
        } else if (list_options_again(move->from)) {
            demote_unrelated(move->from);
            std::erase_if(options_,
                          [&](const MoveOption& option) { return !(move->rank < option.rank); });
            queue_batch(move->from);
        }
    }
    return true;
}

/// Whatever follows from a dead position is dead too. Only the peaks of the line are looked at.
bool FeatureSearch::is_dead(VisitId visit) {
    for (VisitId id = visit; id != no_visit;) {
        space_.meter.work(2);
        if (tree_[visits_[id].node].dead) {
            tree_[visits_[visit].node].dead = true;
            return true;
        }
        id = visits_[id].peak == id ? visits_[id].parent : visits_[id].peak;
    }
    return false;
}

PositionId FeatureSearch::best() {
    std::optional<VisitId> best;
    for (VisitId id = 0; id < visits_.size(); ++id) {
        space_.meter.work(1);
        if ((!best || visits_[id].rank < visits_[*best].rank) && !is_dead(id))
            best = id;
    }
    return best ? visits_[*best].node : no_node;
}

void FeatureSearch::try_move(const QueuedMove& move) {
    SearchState& state = space_.state;
    const PositionId parent = visits_[move.from].node;
    tree_.load(parent, state);
    if (!front_.deadlocks.forbids(state, move.step) &&
        !state.peek(move.step, [&] { return front_.deadlocks.is_known_dead(state); })) {
        const PositionId node = space_.advance(tree_, parent, move.step);
        if (tree_[node].dead || visited_.contains(node))
            return;
        space_.areas.find_corrals(state);
        if (!is_present(move.step.to) ||
            !front_.prover.is_dead_near(state, space_.areas, move.step.to)) {
            enter(node, move.from, move.weight);
            return;
        }
        tree_[node].dead = true;
    }
    // The advisors did not know that their move was dead, so they are asked again.
    if (move.weight == visits_[move.from].weight)
        if (const std::optional<Features> here = list_options_again(move.from))
            queue_advised(move.from, *here);
}

void FeatureSearch::enter(PositionId node, VisitId parent, std::uint32_t weight) {
    visited_.add(node);
    const std::optional<Features> here = list_options(parent);
    if (!here) {
        tree_[node].dead = true;
        return;
    }
    const auto id = static_cast<VisitId>(visits_.size());
    visits_.push_back(
        {.node = node, .parent = parent, .peak = id, .weight = weight, .mobility = mobility_});
    file(visits_.back(), *here);
    queue_advised(id, *here);
    look_for_meeting(node);
    std::erase_if(options_, [](const MoveOption& option) { return option.advised || option.dead; });
    demote_unrelated(id);
    queue_batch(id);
    doubt(visits_[id].peak);
}

void FeatureSearch::file(Visit& visit, const Features& features) {
    visit.rank = guide_.rank(features);
    if (visits_.size() == 1 || visit.rank < guide_.rank(record_)) {
        record_ = features;
        last_gain_ = space_.meter.nodes();
    }
    if (visit.parent == no_visit || visit.rank < visits_[visits_[visit.parent].peak].rank) {
        visit.cell = queues_.enter(guide_.cell(features), visit.rank);
    } else {
        visit.peak = visits_[visit.parent].peak;
        visit.cell = visits_[visit.parent].cell;
    }
}

/// A peak that many positions have failed to improve on may be dead, and is worth a longer proof.
void FeatureSearch::doubt(VisitId peak) {
    const std::size_t followers = ++visits_[peak].followers;
    if (followers < followers_before_doubt || !std::has_single_bit(followers))
        return;
    SearchState& state = space_.state;
    tree_.load(visits_[peak].node, state);
    if (!front_.deadlocks.is_known_dead(state) && !front_.prover.is_dead(state, 2 * followers))
        return;
    for (VisitId id = peak; id != no_visit; id = visits_[id].parent) {
        tree_.load(visits_[id].node, state);
        if (!front_.deadlocks.is_known_dead(state))
            break;
        tree_[visits_[id].node].dead = true;
    }
}

/// Of the workspace's state and areas. Nothing if the position is dead.
std::optional<Features> FeatureSearch::list_options(VisitId parent) {
    SearchState& state = space_.state;
    space_.areas.find_corrals(state);
    const std::vector<BoxMove>* forced = front_.deadlocks.forced_steps(state, space_.areas);
    const TargetReach* reach = front_.deadlocks.match(state);
    if (reach == nullptr || (forced != nullptr && forced->empty()))
        return std::nullopt;
    space_.routes.survey(state, space_.areas);
    const Features here = guide_.survey();
    options_.clear();
    mobility_.reset();
    for (const Square box : state.boxes()) {
        const auto moves_box = [&](BoxMove step) { return step.from == box; };
        if (is_present(box) &&
            (forced == nullptr || std::any_of(forced->begin(), forced->end(), moves_box)))
            list_options_of(box, *reach, parent);
    }
    return here;
}

void FeatureSearch::list_options_of(Square box, const TargetReach& reach, VisitId parent) {
    const std::vector<Waypoint>& waypoints = space_.routes.explore(box, way_, reach);
    if (waypoints.size() == 1)
        return;
    const std::size_t mark = scramble(index(box) << 20U | waypoints.size()) % mobility_.size();
    mobility_.set(mark);
    const bool follows_up = parent == no_visit || !visits_[parent].mobility.test(mark);
    const std::size_t first = options_.size();
    guide_.offer(waypoints, options_);
    space_.meter.work(8 * waypoints.size());
    const std::uint64_t box_seed = scramble(tie_seed_ + index(box)) | 1U;
    for (MoveOption& option : std::span(options_).subspan(first)) {
        option.follows_up = follows_up;
        const std::uint64_t tie = (index(option.step.to) * box_seed) >> (64 - tie_bits);
        option.rank = guide_.rank(option.features).then(static_cast<int>(tie), tie_bits);
    }
    if (options_.size() > most_options)
        keep_best(options_, most_options / 10);
}

std::optional<Features> FeatureSearch::list_options_again(VisitId visit) {
    tree_.load(visits_[visit].node, space_.state);
    if (front_.deadlocks.is_known_dead(space_.state)) {
        tree_[visits_[visit].node].dead = true;
        return std::nullopt;
    }
    space_.areas.survey(space_.state);
    return list_options(visits_[visit].parent);
}

void FeatureSearch::queue_advised(VisitId visit, const Features& here) {
    Advice advice(space_, way_, visited_, options_, here);
    guide_.advise(advice);
    for (const MoveOption& option : options_)
        if (option.advised)
            queues_.push(visits_[visit].cell,
                         {option.rank, visits_[visit].weight, visit, option.step});
}

/// A move that gained nothing is worth making only for the moves that it allows.
void FeatureSearch::demote_unrelated(VisitId visit) {
    if (visits_[visit].peak == visit)
        return;
    const Square moved = tree_[visits_[visit].node].to;
    for (MoveOption& option : options_)
        if (!option.follows_up || option.step.from == moved)
            option.rank = option.rank.demoted();
}

/// Most unadvised moves are never tried, so only the best are queued, and after them an entry
/// with no step that asks for more.
void FeatureSearch::queue_batch(VisitId visit) {
    space_.meter.work(options_.size());
    const std::uint32_t earlier = visits_[visit].batches++;
    const std::size_t batch = first_batch << (2 * earlier);
    const bool has_more = options_.size() > batch;
    keep_best(options_, batch);
    const std::uint32_t weight =
        visits_[visit].weight + 1 + (later_batches_weigh_more_ ? earlier : 0);
    const auto queue = [&](Rank rank, BoxMove step) {
        const std::uint32_t extra = rank == rank.demoted() ? weight_of_unrelated : 0;
        queues_.push(visits_[visit].cell, {rank, weight + extra, visit, step});
    };
    for (const MoveOption& option : options_)
        queue(option.rank, option.step);
    if (has_more)
        queue(options_.back().rank, {});
}

/// Makes at once any move that seems to lead into the other way's tree.
void FeatureSearch::look_for_meeting(PositionId node) {
    if (&tree_ != &front_.tree)
        return;
    const PositionTree& other = space_.front(reverse(way_)).tree;
    space_.meter.work(3 * options_.size());
    for (const MoveOption& option : options_) {
        if (other.guess(space_.state.key_after(option.step)) == no_node)
            continue;
        space_.advance(tree_, node, option.step);
        tree_.load(node, space_.state);
    }
}

} // namespace sokotty::solver
