#include "render/layout.h"

namespace sokotty::inline render {

Rect Layout::cells_of(Point square) const {
    const int top = (square.row * scale.height + 1) / 2;
    const int bottom = ((square.row + 1) * scale.height + 1) / 2;
    return {origin.x + square.col * scale.width, origin.y + top, scale.width, bottom - top};
}

std::optional<Point> Layout::square_at(ScreenPoint cell) const {
    if (!cells().intersection(window).contains(cell))
        return std::nullopt;
    return Point{(cell.x - origin.x) / scale.width, 2 * (cell.y - origin.y) / scale.height};
}

Rect Layout::cells() const {
    const ScreenSize size = scale.size_of(board);
    return {origin.x, origin.y, size.width, size.height};
}

Layout centred_layout(Scale scale, Extent board, Rect window) {
    const ScreenSize size = scale.size_of(board);
    return {
        scale,
        board,
        window,
        {window.x + (window.width - size.width) / 2, window.y + (window.height - size.height) / 2}};
}

} // namespace sokotty::inline render
