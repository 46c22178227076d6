#include "search/solver/position_tree.h"

#include <algorithm>

namespace sokotty::solver {
namespace {

constexpr std::size_t first_table_size = 128;
constexpr std::size_t squares_per_page = 4096;

bool has_same_boxes(const SearchState& state, const Square* boxes) {
    std::ptrdiff_t surplus = 0;
    for (std::size_t box = 0; box < state.boxes().size(); ++box) {
        if (is_present(boxes[box]) && !state.holds(boxes[box], state.tag(box)))
            return false;
        surplus += int{is_present(state.boxes()[box])} - int{is_present(boxes[box])};
    }
    return surplus == 0;
}

} // namespace

PositionTree::PositionTree(Meter& meter)
    : meter_(meter), nodes_(&meter), pages_(&meter), table_(first_table_size, &meter),
      filter_(first_table_size, &meter) {}

void PositionTree::clear() {
    nodes_.clear();
    pages_.clear();
    table_.assign(first_table_size, {});
    filter_.assign(first_table_size, 0);
}

PositionId PositionTree::find(const SearchState& state, Square anchor) const {
    const auto key = static_cast<std::uint32_t>(state.key());
    for (std::size_t place = wrap(key); table_[place].node != no_node; place = wrap(place + 1)) {
        if (table_[place].key != key)
            continue;
        const Node& node = nodes_[table_[place].node];
        if (node.anchor == anchor && has_same_boxes(state, node.boxes))
            return table_[place].node;
    }
    return no_node;
}

PositionId PositionTree::first_with(std::uint64_t key) const {
    std::size_t place = wrap(key);
    while (table_[place].node != no_node && table_[place].key != static_cast<std::uint32_t>(key))
        place = wrap(place + 1);
    return table_[place].node;
}

PositionId PositionTree::add(const SearchState& state, Square anchor, PositionId parent,
                             BoxMove step) {
    meter_.work(24 + state.boxes().size());
    if (2 * nodes_.size() >= table_.size())
        grow();
    const auto id = static_cast<PositionId>(nodes_.size());
    nodes_.push_back({store(state.boxes()), anchor, parent, step.from, step.to});
    file({static_cast<std::uint32_t>(state.key()), id});
    return id;
}

void PositionTree::file(Bucket bucket) {
    std::size_t place = wrap(bucket.key);
    filter_[place] |= filter_bit(bucket.key);
    while (table_[place].node != no_node)
        place = wrap(place + 1);
    table_[place] = bucket;
}

void PositionTree::grow() {
    Metered<Bucket> old(2 * table_.size(), &meter_);
    old.swap(table_);
    filter_.assign(table_.size(), 0);
    for (const Bucket bucket : old) {
        meter_.work(2);
        if (bucket.node != no_node)
            file(bucket);
    }
}

const Square* PositionTree::store(std::span<const Square> boxes) {
    if (pages_.empty() || pages_.back().size() + boxes.size() > pages_.back().capacity())
        pages_.emplace_back().reserve(std::max(squares_per_page, boxes.size()));
    Metered<Square>& page = pages_.back();
    const std::size_t used = page.size();
    page.resize(used + boxes.size());
    std::copy(boxes.begin(), boxes.end(), &page[used]);
    return &page[used];
}

} // namespace sokotty::solver
