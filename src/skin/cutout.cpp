#include "skin/cutout.h"

#include "core/orientation.h"
#include "skin/legibility.h"

namespace sokotty::inline skin {
namespace {

void clear_key(Image& picture, ColorKey key) {
    if (key == ColorKey::none)
        return;
    // Near enough counts, since JPG never keeps a colour exactly.
    constexpr int tolerance = 24;
    const Rgb clear = key == ColorKey::magenta ? rgb(0xff00ff) : picture[{0, 0}].color;
    for (Pixel& pixel : picture)
        if (channel_distance(pixel.color, clear) <= tolerance)
            pixel = {};
}

Point centred(Extent inner, Extent outer) {
    return {(outer.width - inner.width) / 2, (outer.height - inner.height) / 2};
}

Image scaled_into(const Image& picture, Extent tile) {
    if (!has_transparency(picture)) {
        const Extent kept = fitted(tile, picture.extent());
        return resized(cropped(picture, centred(kept, picture.extent()), kept), tile);
    }
    const Extent extent = fitted(picture.extent(), tile);
    Image image(tile);
    paste(image, centred(extent, tile), resized(picture, extent));
    return image;
}

void cut_alpha(Image& image, const Cutout& cutout) {
    constexpr std::uint8_t half = 128;
    constexpr std::uint8_t three_quarters = 191;
    for (Pixel& pixel : image)
        if (pixel.alpha == 0 || pixel.alpha < cutout.alpha_cut)
            pixel = {};
        else
            pixel.alpha = cutout.half_clear && pixel.alpha <= three_quarters ? half : Pixel::solid;
}

} // namespace

Image tile_from(Image picture, Extent tile, const Cutout& cutout) {
    clear_key(picture, cutout.key);
    const bool sideways = cutout.quarter_turns % 2 != 0;
    Image image = scaled_into(picture, sideways ? Extent{tile.height, tile.width} : tile);
    const Orientation turned{.quarter_turns = cutout.quarter_turns};
    image = (cutout.mirror ? turned.then_mirrored() : turned).apply(image);
    if (cutout.dither)
        image = reduced(dithered(std::move(image)), ColorDepth::ansi256);
    cut_alpha(image, cutout);
    return image;
}

} // namespace sokotty::inline skin
