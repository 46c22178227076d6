// A skin's sheet as a picture, with its tiles set apart and outlined.
#pragma once
#include "render/raster.h"
#include "screens/kit/canvas.h"
#include "skin/sheet.h"

#include <memory>

namespace sokotty::inline screens::inline skins {

/// Where outlines meet, the later one is drawn.
enum class Outline : std::uint8_t { none, unused, used, animated, current };

/// Over a chequerboard, so that clear pixels can be seen.
[[nodiscard]] Image on_chequer(const Image& image);

/// All the tiles, as large as fits in `room` pixels: a tall sheet is cut into bands, side by side.
[[nodiscard]] Image folded_sheet(const Sheet& sheet, Extent room);

/// A size here is a tile's side in half blocks, and its rows in pictures.
class SheetPicture {
public:
    void use(Raster raster);

    /// Within the sizes that there are.
    [[nodiscard]] int bounded(int size) const;
    /// The largest with which the whole sheet fits, or else the smallest.
    [[nodiscard]] int fitting_size(Extent cut, ScreenSize room) const;
    [[nodiscard]] ScreenSize size_of(Extent cut, int size) const;

    /// `in_view` is scrolled to if the sheet does not fit. Scaled tiles are kept while `sheet` is
    /// the same object.
    void draw(Canvas& canvas, Rect window, const std::shared_ptr<const Sheet>& sheet, int size,
              const Grid<Outline>& outlines, Point in_view);

    /// As last drawn.
    [[nodiscard]] std::optional<Point> place_at(ScreenPoint cell) const;

private:
    Raster raster_ = Raster::half_blocks(ColorDepth::truecolor);
    std::shared_ptr<const Sheet> sheet_;
    int size_ = 0;
    Image tiles_;
    ScreenPoint origin_;
};

} // namespace sokotty::inline screens::inline skins
