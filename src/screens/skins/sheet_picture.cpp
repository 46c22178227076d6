#include "screens/skins/sheet_picture.h"

#include "render/half_blocks.h"

#include <algorithm>

namespace sokotty::inline screens::inline skins {
namespace {

constexpr Pixel backdrop = opaque(rgb(0x121212));

/// Small tiles share their outlines with their neighbours.
int pitch_of(int size) {
    return size + (size < 6 ? 1 : 2);
}

Extent extent_of(Extent cut, int size) {
    const int pitch = pitch_of(size);
    return {(cut.width - 1) * pitch + size + 2, (cut.height - 1) * pitch + size + 2};
}

/// Each has a colour and a pattern of its own.
void draw_outline(Image& image, Point place, int size, Outline outline) {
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
    const Point corner{place.col * pitch_of(size), place.row * pitch_of(size)};
    for_each_point({size + 2, size + 2}, [&](Point offset) {
        if (offset.col % (size + 1) != 0 && offset.row % (size + 1) != 0)
            return;
        const Point at{corner.col + offset.col, corner.row + offset.row};
        const auto step = static_cast<std::size_t>(at.col + at.row) % pen.pattern.size();
        image[at] = pen.pattern[step] == '#' ? opaque(pen.color) : backdrop;
    });
}

Image spread_tiles(const Sheet& sheet, int size) {
    Image image(extent_of(sheet.format().cut, size), backdrop);
    for_each_point(sheet.format().cut, [&](Point place) {
        paste(image, {place.col * pitch_of(size) + 1, place.row * pitch_of(size) + 1},
              on_chequer(resized(sheet.cut_out(place), {size, size})));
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

ScreenSize SheetPicture::size_of(Extent cut, int size) {
    const Extent pixels = extent_of(cut, size);
    return {pixels.width, (pixels.height + 1) / 2};
}

int SheetPicture::fitting_size(Extent cut, ScreenSize room) {
    int size = 2;
    while (size_of(cut, size + 1).width <= room.width &&
           size_of(cut, size + 1).height <= room.height)
        ++size;
    return size;
}

void SheetPicture::draw(Canvas& canvas, Rect window, const std::shared_ptr<const Sheet>& sheet,
                        int size, const Grid<Outline>& outlines, Point in_view) {
    if (sheet != sheet_ || size != size_)
        tiles_ = spread_tiles(*sheet, size);
    sheet_ = sheet;
    size_ = size;

    Image image = tiles_;
    for (const Outline outline :
         {Outline::unused, Outline::used, Outline::animated, Outline::current})
        for_each_point(outlines.extent(), [&](Point place) {
            if (outlines[place] == outline)
                draw_outline(image, place, size, outline);
        });
    const ScreenSize cells = size_of(sheet->format().cut, size);
    const int pitch = pitch_of(size);
    origin_ = {
        start_in(window.x, window.width, cells.width, in_view.col * pitch + pitch / 2),
        start_in(window.y, window.height, cells.height, (in_view.row * pitch + pitch / 2) / 2)};
    draw_pixels(canvas.cells(), window, origin_, image, canvas.abilities().depth);
}

std::optional<Point> SheetPicture::place_at(ScreenPoint cell) const {
    const Point pixel{cell.x - origin_.x, 2 * (cell.y - origin_.y)};
    const Point place{pixel.col / pitch_of(size_), pixel.row / pitch_of(size_)};
    if (!tiles_.contains(pixel) || !sheet_->format().cut.contains(place))
        return std::nullopt;
    return place;
}

} // namespace sokotty::inline screens::inline skins
