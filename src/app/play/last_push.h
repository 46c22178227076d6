#pragma once
#include "core/history.h"

#include <algorithm>
#include <span>

namespace sokotty::inline app {

/// Names the moves up to the last push. Walking leaves it as it is, and so whether the level can
/// still be won.
[[nodiscard]] inline LineKey line_to_last_push(const History& history) {
    const MoveTree& tree = history.tree();
    const int pushes = history.position().score().pushes;
    return tree.key(*std::ranges::partition_point(
        std::span(history.line()).first(history.depth() + 1),
        [&](NodeId node) { return tree.score(node).pushes < pushes; }));
}

} // namespace sokotty::inline app
