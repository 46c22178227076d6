// A skin's tiles at the screen's own resolution, from its finest sheet. Nothing is kept.
#pragma once
#include "skin/block_look.h"
#include "skin/skin.h"

#include <array>
#include <memory>

namespace sokotty::inline skin {

class FineTiles {
public:
    FineTiles(std::shared_ptr<const Skin> skin, const BlockLook& look);

    /// With a frame of any count from 0 brought within its animation. A piece whose frames are all
    /// alike, or that has none, glows instead.
    [[nodiscard]] Tile wrapped(Tile tile) const;

    /// Both require a wrapped tile. piece() leaves the ground clear.
    [[nodiscard]] Image picture(Tile tile, Extent extent) const;
    [[nodiscard]] Image piece(Tile tile, Extent extent) const;

private:
    [[nodiscard]] bool moves(Role role) const { return moves_[static_cast<std::size_t>(role)]; }
    [[nodiscard]] Image without_ground(const Tile& tile) const;
    [[nodiscard]] Image scaled(const Image& image, Extent extent) const;

    std::shared_ptr<const Skin> skin_;
    const Sheet* sheet_;
    BlockLook look_;
    bool is_pixel_art_;
    std::array<bool, role_count> moves_{};
};

} // namespace sokotty::inline skin
