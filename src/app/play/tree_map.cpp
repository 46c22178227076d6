#include "app/play/tree_map.h"

#include <algorithm>
#include <cstdlib>

namespace sokotty::inline app {

TreeMap::TreeMap(const OpenLevel& record) {
    const MoveTree& tree = record.tree();
    std::map<NodeId, std::string> names;
    for (const auto& [name, node] : record.bookmarks())
        names[node] += (names[node].empty() ? "" : " ") + name;
    stops_.push_back(
        {.finished_boxes = record.start().finished_boxes(), .bookmarks = names[NodeId::root]});

    std::vector<std::size_t> stop_above(tree.size());
    int last_column = 0;
    walk_tree(tree, record.start(), [&](NodeId node, const Position& position) {
        const std::size_t parent = stop_above[static_cast<std::size_t>(tree.parent(node))];
        const bool is_stop = tree.child_count(node) != 1 || names.contains(node) ||
                             position.is_solved() || node == record.present();
        stop_above[static_cast<std::size_t>(node)] = is_stop ? stops_.size() : parent;
        if (!is_stop)
            return;
        const Point above = stops_[parent].place;
        const int column = stops_[parent].children.empty() ? above.col : ++last_column;
        stops_[parent].children.push_back(stops_.size());
        stops_.push_back({node,
                          position.score(),
                          position.finished_boxes(),
                          position.is_solved(),
                          names.contains(node) ? names[node] : "",
                          {column, above.row + 1},
                          parent});
    });
}

std::size_t TreeMap::branches() const {
    return static_cast<std::size_t>(stops_.back().place.col) + 1;
}

std::size_t TreeMap::stop_of(NodeId node) const {
    return static_cast<std::size_t>(std::ranges::find(stops_, node, &Stop::node) - stops_.begin()) %
           stops_.size();
}

std::size_t TreeMap::neighbour(std::size_t stop, Direction direction) const {
    const Stop& here = stops_[stop];
    if (direction == Direction::up)
        return here.parent;
    if (direction == Direction::down)
        return here.children.empty() ? stop : here.children.front();
    const Point beside = here.place + direction;
    const auto gap = [&](std::size_t other) {
        return std::abs(stops_[other].place.row - beside.row);
    };
    std::size_t best = stop;
    for (std::size_t other = 0; other < stops_.size(); ++other)
        if (stops_[other].place.col == beside.col && (best == stop || gap(other) < gap(best)))
            best = other;
    return best;
}

} // namespace sokotty::inline app
