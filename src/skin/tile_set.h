// A skin at one size, as a terminal will show it. Tiles are made when first wanted, and kept.
#pragma once
#include "skin/enhancement.h"
#include "skin/skin.h"

#include <memory>
#include <unordered_map>

namespace sokotty::inline skin {

class TileSet {
public:
    /// Requires a size from min_tile_size to max_tile_size.
    TileSet(std::shared_ptr<const Skin> skin, int size, const BlockLook& look);

    [[nodiscard]] int size() const { return size_; }

    /// Here Tile::frame may be any count from 0: it is wrapped. A piece whose frames all look
    /// alike at this size, or that has none, pulses instead. The result lives as long as the set.
    [[nodiscard]] const Image& picture(Tile tile);

    /// The two kinds of square that look most alike.
    [[nodiscard]] Likeness closest_pair();

    /// Whether plain tiles stand in for the skin's, for want of colours.
    [[nodiscard]] bool is_schematic() const {
        return look_.enhance && look_.depth == ColorDepth::ansi16;
    }

private:
    [[nodiscard]] Image make(Tile tile);
    [[nodiscard]] bool moves_visibly(Role role);

    std::shared_ptr<const Skin> skin_;
    const Sheet* sheet_;
    int size_;
    BlockLook look_;
    Enhancement enhancement_;
    std::array<std::optional<bool>, role_count> moves_visibly_;
    std::unordered_map<std::uint32_t, Image> pictures_;
};

/// Along the top and the left of a tile.
void draw_grid(Image& image, Rgb color);

/// Which of `count` frames is shown at step `step` of an animation.
[[nodiscard]] int frame_at(int step, int count, bool back_and_forth);

} // namespace sokotty::inline skin
