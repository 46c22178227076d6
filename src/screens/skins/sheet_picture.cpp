#include "screens/skins/sheet_picture.h"

#include "render/layout.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline screens::inline skins {
namespace {

constexpr Pixel backdrop = opaque(rgb(0x121212));

/// How the tiles are set apart, in pixels.
struct Spacing {
    Extent tile;
    Extent pitch;
    int border = 1; ///< Round a tile: its outline, and any gap outside that.

    [[nodiscard]] Point corner(Point place) const {
        return {place.col * pitch.width, place.row * pitch.height};
    }
    [[nodiscard]] Extent bordered() const {
        return {tile.width + 2 * border, tile.height + 2 * border};
    }
    [[nodiscard]] Extent extent_of(Extent cut) const {
        const Point last = corner({cut.width - 1, cut.height - 1});
        return {last.col + bordered().width, last.row + bordered().height};
    }
};

/// In pictures a tile is whole cells, so that clicks are exact. The smallest half blocks share
/// their outlines with their neighbours.
Spacing spacing_of(Raster raster, int size) {
    if (!raster.has_pictures()) {
        const int pitch = size + (size < 6 ? 1 : 2);
        return {{size, size}, {pitch, pitch}};
    }
    const Extent pitch = Scale::pixels(size, raster.cell()).picture;
    const int border = std::min(3, std::min(pitch.width, pitch.height) / 8);
    return {{pitch.width - 2 * border, pitch.height - 2 * border}, pitch, border};
}

/// Each has a colour and a pattern of its own.
void draw_outline(Image& image, Point place, const Spacing& spacing, Outline outline) {
    struct Pen {
        Rgb color;
        std::string_view pattern;
    };
    constexpr std::array<Pen, 5> pens{{{backdrop.color, " "},
                                       {rgb(0xd70000), "# "},
                                       {rgb(0xd0d0d0), "#"},
                                       {rgb(0x00afd7), "### "},
                                       {rgb(0xff8700), "#"}}};
    const Pen& pen = pens.at(static_cast<std::size_t>(outline));
    const Point corner = spacing.corner(place);
    const Extent extent = spacing.bordered();
    // Where there is room, only the current tile's outline fills the border.
    const int gap = outline == Outline::current ? 0 : spacing.border - 1;
    for_each_point(extent, [&](Point offset) {
        const int depth = std::min({offset.col, offset.row, extent.width - 1 - offset.col,
                                    extent.height - 1 - offset.row});
        if (depth < gap || depth >= spacing.border)
            return;
        const Point at{corner.col + offset.col, corner.row + offset.row};
        const auto step =
            static_cast<std::size_t>((at.col + at.row) / spacing.border) % pen.pattern.size();
        image[at] = pen.pattern[step] == '#' ? opaque(pen.color) : backdrop;
    });
}

Image spread_tiles(const Sheet& sheet, const Spacing& spacing) {
    Image image(spacing.extent_of(sheet.format().cut), backdrop);
    for_each_point(sheet.format().cut, [&](Point place) {
        const Point corner = spacing.corner(place);
        paste(image, {corner.col + spacing.border, corner.row + spacing.border},
              on_chequer(resized(sheet.cut_out(place), spacing.tile)));
    });
    return image;
}

/// Where something of `length` starts, so that it is centred, or else shows `wanted`.
int start_in(int window_start, int window_length, int length, int wanted) {
    if (length <= window_length)
        return window_start + (window_length - length) / 2;
    return window_start - std::clamp(wanted - window_length / 2, 0, length - window_length);
}

} // namespace

Image on_chequer(const Image& image) {
    const int check = std::max(1, image.width() / 8);
    Image ground(image.extent());
    for_each_point(image.extent(), [&](Point point) {
        ground[point] =
            opaque(rgb((point.col / check + point.row / check) % 2 == 0 ? 0x303030 : 0x444444));
    });
    return layered(ground, image);
}

Image folded_sheet(const Sheet& sheet, Extent room) {
    constexpr int band_gap = 2;
    const Extent cut = sheet.format().cut;
    const auto bands_of = [&](int rows) { return (cut.height + rows - 1) / rows; };
    const auto pitch_with = [&](int rows) {
        const int bands = bands_of(rows);
        return std::min((room.width + 1 - (bands - 1) * band_gap) / (bands * cut.width),
                        (room.height + 1) / rows);
    };
    int rows = cut.height;
    for (const int fewer : {6, 4}) // Where a sheet's parts begin.
        if (fewer < rows && pitch_with(fewer) > pitch_with(rows))
            rows = fewer;
    const int pitch = std::max(pitch_with(rows), 3);
    const int band_pitch = cut.width * pitch + band_gap;
    Image image({bands_of(rows) * band_pitch - band_gap - 1, rows * pitch - 1});
    for_each_point(cut, [&](Point place) {
        paste(image, {place.row / rows * band_pitch + place.col * pitch, place.row % rows * pitch},
              on_chequer(resized(sheet.cut_out(place), {pitch - 1, pitch - 1})));
    });
    return image;
}

void SheetPicture::use(Raster raster) {
    if (std::exchange(raster_, raster) != raster)
        sheet_.reset();
}

int SheetPicture::bounded(int size) const {
    return raster_.has_pictures() ? std::clamp(size, 1, 6) : std::clamp(size, 2, 64);
}

ScreenSize SheetPicture::size_of(Extent cut, int size) const {
    return raster_.cells_for(spacing_of(raster_, size).extent_of(cut));
}

int SheetPicture::fitting_size(Extent cut, ScreenSize room) const {
    int size = bounded(0);
    while (bounded(size + 1) > size && size_of(cut, size + 1).width <= room.width &&
           size_of(cut, size + 1).height <= room.height)
        ++size;
    return size;
}

void SheetPicture::draw(Canvas& canvas, Rect window, const std::shared_ptr<const Sheet>& sheet,
                        int size, const Grid<Outline>& outlines, Point in_view) {
    const Spacing spacing = spacing_of(raster_, size);
    if (sheet != sheet_ || size != size_)
        tiles_ = spread_tiles(*sheet, spacing);
    sheet_ = sheet;
    size_ = size;

    Image image = tiles_;
    for (const Outline outline :
         {Outline::unused, Outline::used, Outline::animated, Outline::current})
        for_each_point(outlines.extent(), [&](Point place) {
            if (outlines[place] == outline)
                draw_outline(image, place, spacing, outline);
        });
    const ScreenSize cells = size_of(sheet->format().cut, size);
    const Point corner = spacing.corner(in_view);
    const Extent cell = raster_.cell();
    origin_ = {start_in(window.x, window.width, cells.width,
                        (corner.col + spacing.pitch.width / 2) / cell.width),
               start_in(window.y, window.height, cells.height,
                        (corner.row + spacing.pitch.height / 2) / cell.height)};
    raster_.draw(canvas.cells(), window, origin_, image);
}

std::optional<Point> SheetPicture::place_at(ScreenPoint cell) const {
    const Extent pitch = spacing_of(raster_, size_).pitch;
    const Point pixel{(cell.x - origin_.x) * raster_.cell().width,
                      (cell.y - origin_.y) * raster_.cell().height};
    const Point place{pixel.col / pitch.width, pixel.row / pitch.height};
    if (!tiles_.contains(pixel) || !sheet_->format().cut.contains(place))
        return std::nullopt;
    return place;
}

} // namespace sokotty::inline screens::inline skins
