#include "render/blocks.h"

#include "render/block_marks.h"
#include "render/raster.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace sokotty::inline render {
namespace {

/// Calls `visit` with the squares that have a pixel in `view`, or whose frame may.
template <class Visit>
void for_each_square_in(Rect view, Extent board, int size, Visit visit) {
    const int last_col = std::min(board.width - 1, view.right() / size);
    const int last_row = std::min(board.height - 1, view.bottom() / size);
    for (int row = (view.y - 1) / size; row <= last_row; ++row)
        for (int col = (view.x - 1) / size; col <= last_col; ++col)
            visit(Point{col, row});
}

void paste_clipped(Image& canvas, Point corner, const Image& tile) {
    const Rect area = Rect{corner.col, corner.row, tile.width(), tile.height()}.intersection(
        {0, 0, canvas.width(), canvas.height()});
    for (int y = area.y; y < area.bottom() && area.width > 0; ++y)
        std::copy_n(&tile[{area.x - corner.col, y - corner.row}], area.width, &canvas[{area.x, y}]);
}

Rgb centre_color(const Image& tile) {
    return tile[{tile.width() / 2, tile.height() / 2}].color;
}

MarkStyle mark_style(TileSet& tiles, ColorDepth depth) {
    return {tiles.size(), depth, is_light_floor(tiles.picture({.role = Role::floor}))};
}

/// The first of `count` cells in the middle of a square, on a line that no other square shares.
/// On the player they stand aside.
ScreenPoint lettering_place(const Layout& layout, Point square, int count, bool aside) {
    const int size = layout.scale.width;
    const int top = square.row * size;
    const int line = std::max((top + 1) / 2, (top + (size - 1) / 2 - (size == 3 ? 1 : 0)) / 2);
    const int inset = aside ? size - count : (size - count) / 2;
    return {layout.origin.x + square.col * size + inset, layout.origin.y + line};
}

/// It passes behind the player.
void write_arrow(CellBuffer& buffer, Rect area, const Layout& layout, Point square,
                 const Spot& spot, Rgb under) {
    if (spot.arrow == ArrowPart{} || (spot.plot.piece == Piece::player && !spot.arrow.head))
        return;
    const ScreenPoint middle = lettering_place(layout, square, 1, false);
    const Rect cells = layout.cells_of(square).intersection(area);
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            if (const char32_t glyph = arrow_glyph(spot.arrow, {x - middle.x, y - middle.y});
                glyph != U' ')
                buffer.put({x, y}, written_on(under, glyph));
}

} // namespace

BlockPainter::BlockPainter(std::shared_ptr<const Skin> skin, const BlockLook& look)
    : skin_(std::move(skin)), look_(look) {}

TileSet& BlockPainter::tiles(int size) {
    if (tiles_ && tiles_->size() != size)
        std::swap(tiles_, other_tiles_);
    if (!tiles_ || tiles_->size() != size)
        return tiles_.emplace(skin_, size, look_);
    return *tiles_;
}

Image BlockPainter::pixels(const Scene& scene, int size, Rect view) {
    TileSet& set = tiles(size);
    MarkStyle style = mark_style(set, look_.depth);
    style.has_neighbours = scene.spots.height() > 1;
    const auto corner_of = [&](Point square) {
        return Point{square.col * size - view.x, square.row * size - view.y};
    };
    Image canvas({view.width, view.height});
    std::map<std::tuple<const Image*, Mark, int>, Image> marked_tiles;
    std::vector<Point> framed;
    for_each_square_in(view, scene.spots.extent(), size, [&](Point square) {
        const Spot& spot = scene.spots[square];
        const Image* tile = &set.picture(tile_at(scene, square, look_.alternative_wall));
        if (spot.mark != Mark::none || spot.arrow != ArrowPart{}) {
            const auto [entry, is_new] =
                marked_tiles.try_emplace({tile, spot.mark, spot.arrow.key()});
            if (is_new)
                entry->second = marked(*tile, spot, style);
            tile = &entry->second;
        }
        paste_clipped(canvas, corner_of(square), *tile);
        if (spot.mark != Mark::none || spot.cursor)
            framed.push_back(square);
    });
    std::stable_partition(framed.begin(), framed.end(),
                          [&](Point square) { return !scene.spots[square].cursor; });
    for (const Point square : framed)
        draw_frames(canvas, corner_of(square), scene.spots[square], style);
    return canvas;
}

Image BlockPainter::picture(const Scene& scene, int tile_size) {
    return pixels(scene, tile_size,
                  {0, 0, scene.spots.width() * tile_size, scene.spots.height() * tile_size});
}

void BlockPainter::draw(CellBuffer& buffer, const Scene& scene, const Layout& layout) {
    const Rect area = layout.cells().intersection(layout.window).intersection(buffer.bounds());
    if (area.empty())
        return;
    const int size = layout.scale.width;
    const Rect view{area.x - layout.origin.x, 2 * (area.y - layout.origin.y), area.width,
                    2 * area.height};
    Raster::half_blocks(look_.depth)
        .draw(buffer, area, {area.x, area.y}, pixels(scene, size, view));

    TileSet& set = tiles(size);
    const MarkStyle style = mark_style(set, look_.depth);
    const Rgb goal = centre_color(set.picture({.role = Role::goal}));
    for_each_square_in(view, scene.spots.extent(), size, [&](Point square) {
        const Spot& spot = scene.spots[square];
        if (spot.plot.piece == Piece::none && !spot.plot.goal && spot.mark == Mark::none &&
            spot.label[0] == 0 && spot.arrow == ArrowPart{})
            return;
        const Rgb under = centre_color(set.picture(tile_at(scene, square, look_.alternative_wall)));
        if (has_written_arrows(style))
            write_arrow(buffer, area, layout, square, spot, under);
        const std::vector<Cell> cells = lettering(spot, under, goal, style);
        ScreenPoint place = lettering_place(layout, square, static_cast<int>(cells.size()),
                                            spot.plot.piece == Piece::player);
        for (const Cell& cell : cells) {
            if (area.contains(place))
                buffer.put(place, cell);
            ++place.x;
        }
    });
}

} // namespace sokotty::inline render
