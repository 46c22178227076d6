#include "core/reverse.h"

#include "core/history.h"
#include "core/replay.h"
#include "core/rng.h"
#include "core/walk.h"

namespace sokotty {
namespace {

std::uint64_t box_hash(const Position& position, Square square) {
    const std::uint64_t tag = position.board().box_tag(position.box_at(square));
    return scramble(tag << 32U | index(square));
}

} // namespace

std::uint64_t layout_hash(const Position& position) {
    std::uint64_t hash = 0;
    for (const Square box : position.boxes())
        hash ^= box_hash(position, box);
    return hash;
}

std::optional<Moves> undo_pulls(const Position& forward, const Position& reverse,
                                const Moves& pulls) {
    if (layout_hash(forward) != layout_hash(reverse))
        return std::nullopt;
    Moves pushes;
    for (auto pull = pulls.rbegin(); pull != pulls.rend(); ++pull)
        pushes.push_back({opposite(pull->direction), pull->pushes});
    while (!pushes.empty() && !pushes.back().pushes)
        pushes.pop_back();

    // Walk straight to the first push, wherever the player wandered after his last pull.
    Square stance = reverse.player();
    auto first_push = pushes.begin();
    for (; first_push != pushes.end() && !first_push->pushes; ++first_push)
        stance = forward.board().next(stance, first_push->direction);
    const std::optional<Moves> walk = walk_path(forward, stance);
    if (!walk || pushes.empty())
        return std::nullopt;
    Replay played = replay(forward, joined(*walk, Moves(first_push, pushes.end())));
    return played.solves() ? std::optional(std::move(played.moves)) : std::nullopt;
}

std::unordered_multimap<std::uint64_t, NodeId> layouts_in(const MoveTree& tree,
                                                          const Position& start) {
    std::unordered_multimap<std::uint64_t, NodeId> layouts{{layout_hash(start), NodeId::root}};
    walk_tree(tree, start, [&](NodeId node, const Position& position) {
        if (tree.move(node).pushes)
            layouts.emplace(layout_hash(position), node);
    });
    return layouts;
}

} // namespace sokotty
