#include "term/pictures/patches.h"

#include "skin/image.h"

namespace sokotty::term {

Rect Patch::pixels() const {
    const int width = picture().image().width() / picture().cells().width;
    const int height = picture().image().height() / picture().cells().height;
    return {(cells.x - placed->origin.x) * width, (cells.y - placed->origin.y) * height,
            cells.width * width, cells.height * height};
}

Image Patch::image() const {
    const Rect part = pixels();
    return cropped(picture().image(), {part.x, part.y}, {part.width, part.height});
}

std::vector<Patch> patches_of(const CellBuffer& frame,
                              const std::function<bool(ScreenPoint)>& wanted) {
    std::vector<Patch> patches;
    if (frame.pictures().empty())
        return patches;
    Grid<const PlacedPicture*> untaken({frame.size().width, frame.size().height});
    for (int y = 0; y < untaken.height(); ++y)
        for (int x = 0; x < untaken.width(); ++x)
            untaken[{x, y}] = !wanted || wanted({x, y}) ? frame.picture_at({x, y}) : nullptr;
    const auto take = [&](Rect line, const PlacedPicture* placed) {
        for (int x = line.x; x < line.right(); ++x)
            if (!untaken.contains({x, line.y}) || untaken[{x, line.y}] != placed)
                return false;
        for (int x = line.x; x < line.right(); ++x)
            untaken[{x, line.y}] = nullptr;
        return true;
    };
    for (int y = 0; y < untaken.height(); ++y) {
        for (int x = 0; x < untaken.width(); ++x) {
            const PlacedPicture* const placed = untaken[{x, y}];
            if (placed == nullptr)
                continue;
            Rect cells{x, y, 0, 1};
            while (take({cells.right(), y, 1, 1}, placed))
                ++cells.width;
            while (take({x, cells.bottom(), cells.width, 1}, placed))
                ++cells.height;
            patches.push_back({placed, cells});
        }
    }
    return patches;
}

Color stand_in_color(const Picture& picture) {
    const Point middle{picture.cells().width / 2, picture.cells().height};
    return picture.is_opaque() ? picture.color_of_half(middle) : Color();
}

} // namespace sokotty::term
