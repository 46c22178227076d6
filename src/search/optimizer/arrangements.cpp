#include "search/optimizer/arrangements.h"

#include <algorithm>

namespace sokotty::optimizer {
namespace {

template <class T>
using Row = std::array<T, Stretch::most_free_boxes + 1>;

/// The Hungarian method. Targets are numbered from 0, and `count` stands for none.
class Pairing {
public:
    Pairing(const Row<Row<int>>& costs, std::size_t count) : costs_(costs), count_(count) {
        box_on_.fill(count);
    }

    /// Returns what it adds to the total cost.
    int add(std::size_t box) {
        Row<int> distance;
        distance.fill(INT32_MAX);
        Row<std::size_t> before{};
        Row<bool> settled{};
        std::size_t target = count_;
        box_on_[target] = box;
        distance[target] = 0;
        for (; box_on_[target] != count_; target = nearest(distance, settled)) {
            settled[target] = true;
            const Row<int>& costs = costs_[box_on_[target]];
            const int base =
                distance[target] - (target == count_ ? 0 : costs[target] - prices_[target]);
            for (std::size_t other = 0; other < count_; ++other) {
                if (const int length = base + costs[other] - prices_[other];
                    !settled[other] && length < distance[other]) {
                    distance[other] = length;
                    before[other] = target;
                }
            }
        }
        const int added = distance[target];
        for (std::size_t other = 0; other < count_; ++other)
            prices_[other] += settled[other] ? distance[other] - added : 0;
        for (; target != count_; target = before[target])
            box_on_[target] = box_on_[before[target]];
        return added;
    }

private:
    [[nodiscard]] std::size_t nearest(const Row<int>& distance, const Row<bool>& settled) const {
        std::size_t best = count_;
        for (std::size_t target = 0; target < count_; ++target)
            if (!settled[target] && (best == count_ || distance[target] < distance[best]))
                best = target;
        return best;
    }

    const Row<Row<int>>& costs_;
    std::size_t count_;
    Row<int> prices_{};
    Row<std::size_t> box_on_{};
};

} // namespace

Arrangements::Arrangements(const Stretch& stretch, Budget& budget)
    : budget_(budget), live_(stretch.start.board()) {
    const Board& board = stretch.start.board();
    const LoneBox lone(board, stretch.still_boxes);
    std::uint64_t key = 0;
    for (std::size_t box = 0; box < stretch.free_boxes.size(); ++box) {
        if (!budget.spend(board.square_count() / 30))
            return;
        tags_.push_back(board.box_tag(stretch.free_boxes[box]));
        squares_.push_back(stretch.start.boxes()[stretch.free_boxes[box]]);
        key ^= key_of(squares_.back(), tags_.back());
        distances_.push_back(lone.distances_to({&stretch.targets[box], 1}));
        for (const Square square : board.floor())
            if (distances_.back()[square] != no_way)
                live_[square] = 1;
    }
    known_[key] = first;
    record_last(key);
}

ArrangementId Arrangements::moved(ArrangementId arrangement, std::size_t box, Square to) {
    const std::uint64_t key = records_[arrangement].key ^
                              key_of(boxes(arrangement)[box], tags_[box]) ^ key_of(to, tags_[box]);
    std::uint32_t& known = known_[key];
    if (known == IndexTable::absent) {
        known = static_cast<ArrangementId>(records_.size());
        for (std::size_t other = 0; other < tags_.size(); ++other)
            squares_.push_back(other == box ? to : boxes(arrangement)[other]);
        record_last(key);
    }
    return known;
}

void Arrangements::record_last(std::uint64_t key) {
    const std::size_t count = tags_.size();
    const std::span<const Square> squares = boxes(static_cast<ArrangementId>(records_.size()));
    Row<Row<int>> costs;
    for (std::size_t box = 0; box < count; ++box)
        for (std::size_t target = 0; target < count; ++target)
            costs[box][target] = tags_[box] == tags_[target]
                                     ? std::min(distances_[target][squares[box]], hopeless)
                                     : hopeless;
    Pairing pairing(costs, count);
    int total = 0;
    for (std::size_t box = 0; box < count && total < hopeless; ++box)
        total += pairing.add(box);
    records_.push_back({key, total});
    budget_.spend(count * count / 40);
}

} // namespace sokotty::optimizer
