#include "render/pixels.h"

#include "render/pixel_marks.h"
#include "render/square_tile.h"

#include <utility>

namespace sokotty::inline render {
namespace {

/// Twice this, and one frame's worth, are the most that is kept.
constexpr std::size_t most_recent_pixels = 400'000;

} // namespace

PixelPainter::PixelPainter(std::shared_ptr<const Skin> skin, const BlockLook& look)
    : tiles_(std::move(skin), look), alternative_wall_(look.alternative_wall),
      light_floor_(is_light_floor(tiles_.picture({.role = Role::floor}, {8, 8}))) {}

std::shared_ptr<const Picture> PixelPainter::square(const Scene& scene, Point place, Scale scale,
                                                    Layer layer) {
    Spot spot = scene.spots[place];
    Tile tile = tile_at(scene, place, alternative_wall_);
    if (layer == Layer::ground) {
        tile = {.role = spot.plot.goal ? Role::goal : Role::floor};
        spot = {{.ground = Ground::floor, .goal = spot.plot.goal, .goal_tag = spot.plot.goal_tag}};
    } else if (layer == Layer::piece) {
        tile.role = is_man(tile.role) ? Role::man : Role::box;
        spot = {{.ground = Ground::floor, .piece = spot.plot.piece, .box_tag = spot.plot.box_tag}};
    }
    tile = tiles_.wrapped(tile);
    const Key key{scale.width,
                  scale.height,
                  scale.picture.width,
                  scale.picture.height,
                  static_cast<int>(tile.key()),
                  layer == Layer::piece,
                  static_cast<int>(spot.mark),
                  spot.cursor,
                  spot.label[0],
                  spot.label[1],
                  spot.arrow.key(),
                  spot.plot.goal,
                  spot.plot.box_tag,
                  spot.plot.goal_tag};
    if (const auto known = recent_.find(key); known != recent_.end())
        return known->second;
    recent_pixels_ += scale.picture.area();
    if (auto older = older_.extract(key))
        return recent_.insert(std::move(older)).position->second;

    Image image = layer == Layer::piece ? tiles_.piece(tile, scale.picture)
                                        : tiles_.picture(tile, scale.picture);
    draw_marks(image, spot, light_floor_);
    std::shared_ptr<const Picture>& made = recent_[key];
    if (!is_clear(image))
        made = std::make_shared<const Picture>(std::move(image), scale.size_of({1, 1}));
    return made;
}

void PixelPainter::forget_old_pictures() {
    if (recent_pixels_ <= most_recent_pixels)
        return;
    older_ = std::exchange(recent_, {});
    recent_pixels_ = 0;
}

void PixelPainter::draw(CellBuffer& buffer, const Scene& scene, const Layout& layout) {
    const Rect area = layout.cells().intersection(layout.window).intersection(buffer.bounds());
    const std::optional<Point> first = layout.square_at({area.x, area.y});
    const std::optional<Point> last = layout.square_at({area.right() - 1, area.bottom() - 1});
    if (area.empty() || !first || !last)
        return;
    forget_old_pictures();
    for (int row = first->row; row <= last->row; ++row)
        for (int col = first->col; col <= last->col; ++col) {
            const Rect cells = layout.cells_of({col, row});
            const bool slides = scene.spots[{col, row}].sliding;
            if (auto shown =
                    square(scene, {col, row}, layout.scale, slides ? Layer::ground : Layer::whole))
                buffer.place({std::move(shown), {cells.x, cells.y}}, area);
            if (slides)
                add_sprite(buffer, scene, layout, {col, row});
        }
}

void PixelPainter::add_sprite(CellBuffer& buffer, const Scene& scene, const Layout& layout,
                              Point place) {
    std::shared_ptr<const Picture> piece = square(scene, place, layout.scale, Layer::piece);
    if (!piece)
        return;
    const Extent tile = layout.scale.picture;
    const Extent cell = layout.scale.cell();
    const Point back = Point{} + opposite(scene.slide.direction);
    const int left = 100 - scene.slide.percent;
    const Point pixel{place.col * tile.width + back.col * tile.width * left / 100,
                      place.row * tile.height + back.row * tile.height * left / 100};
    const ScreenPoint origin{layout.origin.x + pixel.col / cell.width,
                             layout.origin.y + pixel.row / cell.height};
    buffer.add({{std::move(piece), origin}, {pixel.col % cell.width, pixel.row % cell.height}});
}

Image PixelPainter::picture(const Scene& scene, Extent tile) {
    forget_old_pictures();
    Image image({scene.spots.width() * tile.width, scene.spots.height() * tile.height});
    const Scale one_cell{View::pixels, 1, 2, tile};
    for_each_point(scene.spots.extent(), [&](Point place) {
        if (const auto shown = square(scene, place, one_cell, Layer::whole))
            paste(image, {place.col * tile.width, place.row * tile.height}, shown->image());
    });
    return image;
}

} // namespace sokotty::inline render
