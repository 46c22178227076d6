// The pixels view: a board drawn with a skin, a picture to a square.
#pragma once
#include "cells/cell_buffer.h"
#include "render/layout.h"
#include "render/scene.h"
#include "skin/fine_tiles.h"

#include <array>
#include <map>
#include <memory>

namespace sokotty::inline render {

/// Squares that look alike share one picture, which is composed once and kept for a while.
class PixelPainter {
public:
    PixelPainter(std::shared_ptr<const Skin> skin, const BlockLook& look);

    /// Requires a layout of the pixels view. The work grows with the window, not the board.
    void draw(CellBuffer& buffer, const Scene& scene, const Layout& layout);

    /// The whole board as one image.
    [[nodiscard]] Image picture(const Scene& scene, Extent tile);

    [[nodiscard]] const FineTiles& tiles() const { return tiles_; }

private:
    /// The size, the tile, and what is drawn over it.
    using Key = std::array<int, 14>;
    /// Null for a square with nothing to show.
    using Pictures = std::map<Key, std::shared_ptr<const Picture>>;

    enum class Layer : std::uint8_t { whole, ground, piece };
    [[nodiscard]] std::shared_ptr<const Picture> square(const Scene& scene, Point place,
                                                        Scale scale, Layer layer);
    void add_sprite(CellBuffer& buffer, const Scene& scene, const Layout& layout, Point place);
    void forget_old_pictures();

    FineTiles tiles_;
    AlternativeWall alternative_wall_;
    bool light_floor_;
    Pictures recent_;
    std::size_t recent_pixels_ = 0;
    Pictures older_;
};

} // namespace sokotty::inline render
