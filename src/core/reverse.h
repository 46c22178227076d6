// Turning reverse play into forward moves.
#pragma once
#include "core/move_tree.h"
#include "core/position.h"

#include <unordered_map>

namespace sokotty {

/// Equal for positions, forward or reverse, with like boxes on the same squares.
[[nodiscard]] std::uint64_t layout_hash(const Position& position);

/// The moves that solve `forward` by undoing `pulls`, which led to `reverse`. Nothing unless the
/// two have the same boxes and the player can walk from the one to the other.
[[nodiscard]] std::optional<Moves> undo_pulls(const Position& forward, const Position& reverse,
                                              const Moves& pulls);

/// The start and the nodes just after a push, by their layout_hash.
[[nodiscard]] std::unordered_multimap<std::uint64_t, NodeId> layouts_in(const MoveTree& tree,
                                                                        const Position& start);

} // namespace sokotty
