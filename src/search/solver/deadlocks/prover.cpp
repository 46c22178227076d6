#include "search/solver/deadlocks/prover.h"

#include <algorithm>
#include <utility>

namespace sokotty::solver {
namespace {

constexpr std::size_t won = SIZE_MAX;
constexpr std::size_t failures_remembered = 1U << 15U;
constexpr std::size_t most_boxes_near = 14;
constexpr std::size_t positions_near = 40;
constexpr int escape_near = 4;
constexpr int escape_whole = 7;

std::size_t boxes_present(const Layout& layout) {
    return static_cast<std::size_t>(
        std::count_if(layout.boxes().begin(), layout.boxes().end(), is_present));
}

} // namespace

Prover::Prover(const Puzzle& puzzle, Meter& meter, Way way, Deadlocks& deadlocks)
    : puzzle_(puzzle), meter_(meter), way_(way), deadlocks_(deadlocks), layout_(puzzle),
      areas_(puzzle, meter), routes_(puzzle, meter), tree_(meter), failures_(&meter),
      queue_(&meter) {}

void Prover::choose(const Layout& layout, Square box) {
    if (layout.has_box(box) && chosen_.size() < most_boxes_near &&
        std::find(chosen_.begin(), chosen_.end(), box) == chosen_.end())
        chosen_.push_back(box);
}

void Prover::choose_neighbours(const Layout& layout, const Areas& areas, Square box) {
    for (const int offset : puzzle_.ring()) {
        const Square square = shifted(box, offset);
        choose(layout, square);
        if (way_ == Way::backward && layout.is_free(square))
            choose(layout, shifted(square, offset));
        const Content area = areas[square];
        if (!layout.is_free(square) || area == players_area ||
            std::find(corrals_.begin(), corrals_.end(), area) != corrals_.end())
            continue;
        corrals_.push_back(area);
        meter_.work(2 * areas.squares(area).size());
        for (const Square inside : areas.squares(area))
            for (const Direction side : all_directions)
                choose(layout, puzzle_.beside(inside, side));
    }
}

bool Prover::is_dead_near(const Layout& layout, const Areas& areas, Square moved) {
    chosen_.assign(1, moved);
    corrals_.clear();
    std::size_t next = 0;
    for (int ring = 0; ring < 2; ++ring) {
        const std::size_t known = chosen_.size();
        for (; next < known; ++next)
            choose_neighbours(layout, areas, chosen_[next]);
        if (chosen_.size() == known)
            return false;
        if (prove_chosen(layout, {positions_near, escape_near}))
            return true;
    }
    return false;
}

bool Prover::is_dead(const Layout& layout, std::size_t positions) {
    chosen_ = layout.boxes();
    std::erase_if(chosen_, [](Square box) { return !is_present(box); });
    return prove_chosen(layout, {positions, escape_whole});
}

bool Prover::prove_chosen(const Layout& layout, Trial trial) {
    tags_.clear();
    for (const Square box : chosen_)
        tags_.push_back(layout.tag_at(box));
    layout_.use_boxes(tags_);
    layout_.load(chosen_, layout.player());
    if (!exhausts(trial))
        return false;
    learn(trial);
    return true;
}

/// Shrinks the set that has just been proved dead for as long as it stays so.
void Prover::learn(Trial trial) {
    const Square player = tree_[0].anchor;
    trial.positions = std::max(trial.positions / 2, 2 * tree_.size());
    tree_.load(0, layout_);
    chosen_ = layout_.boxes();
    for (std::size_t box = chosen_.size(); box-- > 0;) {
        if (!is_present(chosen_[box]))
            continue;
        layout_.load(chosen_, player);
        layout_.move_box(box, {});
        if (exhausts(trial)) {
            tree_.load(0, layout_);
            chosen_ = layout_.boxes();
        }
    }
    layout_.load(chosen_, player);
    areas_.survey(layout_);
    deadlocks_.learn(layout_, areas_);
}

std::uint64_t Prover::key(Square anchor, Trial trial) const {
    std::uint64_t sum = scramble(~index(anchor) * static_cast<std::size_t>(trial.escape));
    for (const Square box : layout_.boxes())
        sum += is_present(box) ? key_of(box, layout_.tag_at(box)) : 0;
    return sum;
}

std::size_t& Prover::effort_wasted(Square anchor, Trial trial) {
    meter_.work(24);
    const std::uint64_t wanted = key(anchor, trial);
    Failure& failure = failures_[wanted % failures_.size()];
    if (failure.key != wanted)
        failure = {wanted, 0};
    return failure.positions;
}

/// After a proof, node 0 of the tree is the layout without the boxes that were free at once.
bool Prover::exhausts(Trial trial) {
    failures_.resize(failures_remembered);
    const auto is_worth_trying = [&](Square player) {
        std::size_t& wasted = effort_wasted(player, trial);
        return std::exchange(wasted, std::max(wasted, trial.positions)) < trial.positions;
    };
    areas_.survey(layout_);
    if (!is_worth_trying(areas_.anchor()))
        return false;
    if (remove_free_boxes(trial.escape) && !is_worth_trying(areas_.anchor()))
        return false;
    tree_.clear();
    queue_.clear();
    for (NodeId parent = no_node; visit(parent, trial);) {
        if (!take_next(parent, trial)) {
            tree_.load(0, layout_);
            effort_wasted(layout_.player(), trial) = 0;
            return true;
        }
    }
    return false;
}

/// Adds the layout to the tree and queues its steps. False if there will be no proof.
bool Prover::visit(NodeId parent, Trial trial) {
    const NodeId node = tree_.add(layout_, areas_.anchor(), parent, {});
    if (is_won() || effort_wasted(areas_.anchor(), trial) == won) {
        for (NodeId id = parent; id != no_node; id = tree_[id].parent) {
            tree_.load(id, layout_);
            effort_wasted(layout_.player(), trial) = won;
        }
        return false;
    }
    const std::size_t standing =
        boxes_present(layout_) << 8U | std::min<std::size_t>(areas_.count(), UINT8_MAX);
    std::size_t order = std::size_t{node} << 12U;
    for (const Step step : deadlocks_.steps_to_try(layout_, areas_)) {
        queue_.push_back({(standing << 36U) + order++, node, step});
        std::push_heap(queue_.begin(), queue_.end());
    }
    return tree_.size() <= trial.positions;
}

/// Puts the next new position in the layout. False if there is none.
bool Prover::take_next(NodeId& parent, Trial trial) {
    const auto is_new = [&] { return tree_.find(layout_, areas_.anchor()) == no_node; };
    while (!queue_.empty()) {
        std::pop_heap(queue_.begin(), queue_.end());
        parent = queue_.back().parent;
        tree_.load(parent, layout_);
        layout_.apply(queue_.back().step);
        queue_.pop_back();
        areas_.survey(layout_);
        if (is_new() && (!remove_free_boxes(trial.escape) || is_new()))
            return true;
    }
    return false;
}

/// Leaves the areas up to date, corrals included. False if no box was free.
bool Prover::remove_free_boxes(int escape) {
    for (bool any = false;; any = true) {
        areas_.find_corrals(layout_);
        routes_.survey(layout_, areas_);
        free_.clear();
        for (const Square box : layout_.boxes())
            if (is_present(box) && routes_.can_escape(box, way_, deadlocks_.reach(), escape))
                free_.push_back(box);
        if (free_.empty())
            return any;
        for (const Square box : free_)
            layout_.move_box(layout_.box_at(box), {});
        areas_.survey(layout_);
    }
}

bool Prover::is_won() const {
    return layout_.is_finished(way_) &&
           (way_ == Way::forward || areas_.is_reached(puzzle_.start().player()));
}

} // namespace sokotty::solver
