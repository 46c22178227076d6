// How an image reaches the screen: as half blocks, or as pictures at the screen's own resolution.
#pragma once
#include "cells/cell_buffer.h"

namespace sokotty::inline render {

class Raster {
public:
    /// A cell shows two pixels, one above the other. With no colours it is a shade instead.
    [[nodiscard]] static constexpr Raster half_blocks(ColorDepth depth) {
        return {two_halves, depth};
    }
    [[nodiscard]] static constexpr Raster pictures(Extent cell) {
        return {cell, ColorDepth::truecolor};
    }

    /// The pixels of one cell.
    [[nodiscard]] Extent cell() const { return cell_; }
    [[nodiscard]] bool has_pictures() const { return cell_ != two_halves; }

    [[nodiscard]] Extent pixels_in(ScreenSize cells) const;
    /// Rounded up.
    [[nodiscard]] ScreenSize cells_for(Extent pixels) const;

    /// Clear pixels show the terminal's background. Nothing is drawn outside `window`.
    void draw(CellBuffer& buffer, Rect window, ScreenPoint origin, const Image& image) const;
    void draw_centred(CellBuffer& buffer, Rect window, const Image& image) const;

    friend constexpr bool operator==(Raster, Raster) = default;

private:
    static constexpr Extent two_halves{1, 2};

    constexpr Raster(Extent cell_pixels, ColorDepth depth) : cell_(cell_pixels), depth_(depth) {}

    void draw_half_blocks(CellBuffer& buffer, Rect area, ScreenPoint origin,
                          const Image& image) const;
    void draw_pictures(CellBuffer& buffer, Rect area, ScreenPoint origin, const Image& image) const;

    Extent cell_;
    ColorDepth depth_;
};

} // namespace sokotty::inline render
