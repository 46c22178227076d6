// A whole board in a few cells: thumbnails and the minimap.
#pragma once
#include "cells/terminal.h"
#include "core/plan.h"

namespace sokotty::inline render {

/// Where a board's miniature lies: centred in an area, and as large as fits.
class Miniature {
public:
    static constexpr int largest_square = 3;

    Miniature(Extent board, Rect area);

    [[nodiscard]] Rect cells() const { return cells_; }
    /// Requires a cell within cells().
    [[nodiscard]] Point square_at(ScreenPoint cell) const;

    /// Squares from `first` to `last` are drawn lighter: the part of the board that is in view.
    void highlight(Point first, Point last) { lit_ = {first, last}; }

    /// Requires a plan of the board's extent.
    void draw(CellBuffer& buffer, const Plan& plan, Abilities abilities) const;

private:
    [[nodiscard]] Point first_square(Point pixel) const;
    [[nodiscard]] Plot most_telling_plot(const Plan& plan, Point pixel) const;
    [[nodiscard]] Color color_at(const Plan& plan, Point pixel) const;

    Extent board_;
    Extent pixels_;
    Rect cells_;
    std::optional<std::pair<Point, Point>> lit_;
};

} // namespace sokotty::inline render
