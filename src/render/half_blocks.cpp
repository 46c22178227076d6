#include "render/half_blocks.h"

namespace sokotty {
namespace {

Color color_of(Pixel pixel) {
    return pixel.alpha > Pixel::solid / 2 ? Color(pixel.color) : Color();
}

Cell cell_of(Color top, Color bottom) {
    if (!top.is_default())
        return {U'▀', {top, bottom}};
    return bottom.is_default() ? Cell{} : Cell{U'▄', {bottom, top}};
}

} // namespace

void draw_pixels(CellBuffer& buffer, Rect window, ScreenPoint origin, const Image& image) {
    const Rect area =
        window.intersection({origin.x, origin.y, image.width(), (image.height() + 1) / 2});
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) {
            const Point top{x - origin.x, 2 * (y - origin.y)};
            const Point bottom = top + Direction::down;
            buffer.put({x, y}, cell_of(color_of(image[top]),
                                       image.contains(bottom) ? color_of(image[bottom]) : Color()));
        }
}

} // namespace sokotty
