#include "support/shown_pictures.h"

#include "skin/image.h"

#include <algorithm>

namespace sokotty::test {

Image pixels_of(const CellBuffer& frame, Extent cell) {
    Image screen({frame.size().width * cell.width, frame.size().height * cell.height});
    for (int y = 0; y < frame.size().height; ++y)
        for (int x = 0; x < frame.size().width; ++x)
            if (const PlacedPicture* const placed = frame.picture_at({x, y}))
                paste(screen, {x * cell.width, y * cell.height},
                      cropped(placed->picture->image(),
                              {(x - placed->origin.x) * cell.width,
                               (y - placed->origin.y) * cell.height},
                              cell));
    for (const auto& [placed, shift] : frame.sprites()) {
        const Image& image = placed.picture->image();
        const Point corner{placed.origin.x * cell.width + shift.col,
                           placed.origin.y * cell.height + shift.row};
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (image[{x, y}].alpha > 0)
                    screen[{corner.col + x, corner.row + y}] = image[{x, y}];
    }
    return screen;
}

bool look_alike(const Image& a, const Image& b, double tolerance) {
    double excess = 0;
    const auto compare = [&](Pixel one, Pixel other) {
        if (one.alpha > 0)
            excess += channel_distance(one.color, other.color) - tolerance;
        return (one.alpha > 0) == (other.alpha > 0);
    };
    return a.extent() == b.extent() && std::equal(a.begin(), a.end(), b.begin(), compare) &&
           excess <= 0;
}

} // namespace sokotty::test
