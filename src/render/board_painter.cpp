#include "render/board_painter.h"

#include <utility>

namespace sokotty::inline render {

BoardPainter::BoardPainter(std::shared_ptr<const Skin> skin, const BlockLook& look)
    : skin_(std::move(skin)), blocks_(skin_, look) {}

PixelPainter& BoardPainter::pixels() {
    return pixels_ ? *pixels_ : pixels_.emplace(skin_, look());
}

void BoardPainter::draw(CellBuffer& buffer, const Scene& scene, const Layout& layout) {
    const View view = layout.scale.view;
    if (view == View::pixels)
        return pixels().draw(buffer, scene, layout);
    if (view == View::blocks)
        return blocks_.draw(buffer, scene, layout);
    if (view == View::ascii || !has_skin_inks(look().depth))
        return draw_characters(buffer, scene, layout);
    if (!inks_)
        inks_ = inks_of(skin_, look().depth);
    draw_characters(buffer, scene, layout, *inks_);
}

Image BoardPainter::tile(const Tile& which, Scale scale) {
    if (scale.view != View::pixels)
        return blocks_.tiles(scale.width).picture(which);
    const FineTiles& tiles = pixels().tiles();
    return tiles.picture(tiles.wrapped(which), scale.picture);
}

} // namespace sokotty::inline render
