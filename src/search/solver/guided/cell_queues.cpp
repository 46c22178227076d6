#include "search/solver/guided/cell_queues.h"

#include <tuple>

namespace sokotty::solver {
namespace {

// A total order, so that every standard library's heap gives the same search.
constexpr auto is_later = [](const QueuedMove& a, const QueuedMove& b) {
    if (a.weight != b.weight)
        return a.weight > b.weight;
    if (a.rank != b.rank)
        return b.rank < a.rank;
    return std::tie(a.from, a.step.from, a.step.to, a.step.side) <
           std::tie(b.from, b.step.from, b.step.to, b.step.side);
};

} // namespace

CellId CellQueues::enter(Rank name, Rank rank) {
    const auto [found, is_new] = numbers_.try_emplace(name, cells_.size());
    if (is_new) {
        rotation_ = cells_.size();
        cells_.push_back({Metered<QueuedMove>(&meter_), rank});
    }
    FeatureCell& cell = cells_[found->second];
    cell.best = std::min(cell.best, rank);
    return found->second;
}

std::optional<CellId> CellQueues::next_turn() {
    meter_.work(cells_.size() / 4);
    is_turn_of_best_ = !is_turn_of_best_;
    std::optional<CellId> best;
    for (std::size_t tried = 0; tried < cells_.size(); ++tried) {
        const auto id = static_cast<CellId>(is_turn_of_best_ ? tried : rotation_++ % cells_.size());
        if (cells_[id].heap.empty())
            continue;
        if (!is_turn_of_best_)
            return id;
        if (!best || cells_[id].best < cells_[*best].best)
            best = id;
    }
    return best;
}

void CellQueues::push(CellId cell, const QueuedMove& move) {
    meter_.work(10);
    Metered<QueuedMove>& heap = cells_[cell].heap;
    heap.push_back(move);
    std::push_heap(heap.begin(), heap.end(), is_later);
}

std::optional<QueuedMove> CellQueues::pop(CellId cell) {
    meter_.work(50);
    Metered<QueuedMove>& heap = cells_[cell].heap;
    if (heap.empty())
        return std::nullopt;
    std::pop_heap(heap.begin(), heap.end(), is_later);
    const QueuedMove move = heap.back();
    heap.pop_back();
    return move;
}

} // namespace sokotty::solver
