// Turning reverse play into forward moves.
#pragma once
#include "core/history.h"

namespace sokotty {

/// The moves that solve `forward` by undoing `pulls`, which led to `reverse`. Nothing unless the
/// two have the same boxes and the player can walk from the one to the other.
[[nodiscard]] std::optional<Moves> undo_pulls(const Position& forward, const Position& reverse,
                                              const Moves& pulls);

/// Where reverse play meets a forward line, and the moves that solve the level from there.
struct Joint {
    NodeId node;
    Moves rest;
};

/// The arrangements of boxes that forward play has been through.
class ForwardPositions {
public:
    /// The tree must outlive this, unchanged.
    ForwardPositions(const MoveTree& tree, Position start);

    [[nodiscard]] std::optional<Joint> joint_with(const History& reverse) const;

private:
    struct AfterPush {
        std::uint64_t boxes_hash;
        NodeId node;
        Square player;
    };

    const MoveTree* tree_;
    Position start_;
    std::vector<AfterPush> positions_;
};

} // namespace sokotty
