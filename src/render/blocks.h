// The blocks view: a board drawn with a skin, two pixels to a cell.
#pragma once
#include "cells/cell_buffer.h"
#include "render/layout.h"
#include "render/square_tile.h"
#include "skin/tile_set.h"

namespace sokotty::inline render {

class BlockPainter {
public:
    BlockPainter(std::shared_ptr<const Skin> skin, const BlockLook& look);

    [[nodiscard]] const Skin& skin() const { return *skin_; }
    [[nodiscard]] const BlockLook& look() const { return look_; }

    /// Requires a layout of the blocks view. The work grows with the window, not the board.
    void draw(CellBuffer& buffer, const Scene& scene, const Layout& layout);

    /// The whole board, without what draw() shows as characters.
    [[nodiscard]] Image picture(const Scene& scene, int tile_size);

    /// Those of the last two sizes are kept: a board's, and that of samples beside it.
    [[nodiscard]] TileSet& tiles(int size);

private:
    /// `view` is in pixels of the whole board.
    [[nodiscard]] Image pixels(const Scene& scene, int size, Rect view);

    std::shared_ptr<const Skin> skin_;
    BlockLook look_;
    std::optional<TileSet> tiles_;
    std::optional<TileSet> other_tiles_;
};

} // namespace sokotty::inline render
