// An image at the screen's own resolution that fills whole cells: most often one square of a board.
#pragma once
#include "cells/pixel.h"
#include "cells/screen_geometry.h"

#include <cstdint>
#include <memory>

namespace sokotty::inline cells {

/// It never changes, so frames and threads may share it.
class Picture {
public:
    /// Cells each way. Whatever is larger is cut up.
    static constexpr int longest_side = 64;

    /// Requires an image of a whole number of pixels for each of `cells`.
    Picture(Image image, ScreenSize cells);

    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] ScreenSize cells() const { return cells_; }

    /// A hash of the pixels and the size: a terminal that has been sent it need not be again.
    [[nodiscard]] std::uint64_t id() const { return id_; }

    /// Squares are. Thumbnails and sprites let what is behind them show.
    [[nodiscard]] bool is_opaque() const { return is_opaque_; }

    /// The mean colour of half a cell, or the default if it is mostly clear. `half` counts columns
    /// and half rows.
    [[nodiscard]] Color color_of_half(Point half) const { return halves_[half]; }

private:
    Image image_;
    ScreenSize cells_;
    std::uint64_t id_;
    bool is_opaque_;
    Grid<Color> halves_;
};

/// A picture on the screen. Parts of it may be cut off or covered: see CellBuffer::picture_at.
struct PlacedPicture {
    std::shared_ptr<const Picture> picture;
    ScreenPoint origin; ///< Its top left cell, which may lie off the screen.

    [[nodiscard]] Rect cells() const {
        return {origin.x, origin.y, picture->cells().width, picture->cells().height};
    }
    friend bool operator==(const PlacedPicture& a, const PlacedPicture& b) {
        return a.origin == b.origin && a.picture->id() == b.picture->id();
    }
};

/// A piece between two squares. It floats over the pictures, and belongs to no cell.
struct Sprite {
    PlacedPicture placed;
    Point shift; ///< Pixels to the right and down, each less than a cell.

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

} // namespace sokotty::inline cells
