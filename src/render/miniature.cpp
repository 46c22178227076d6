#include "render/miniature.h"

#include "render/fit.h"
#include "render/theme.h"
#include "skin/image.h"

namespace sokotty::inline render {
namespace {

Extent pixels_for(Extent board, Extent room) {
    if (board.area() == 0 || room.width <= 0 || room.height <= 0)
        return {};
    const int whole =
        std::min({room.width / board.width, room.height / board.height, Miniature::largest_square});
    return whole >= 1 ? Extent{board.width * whole, board.height * whole} : fitted(board, room);
}

/// Where several squares share a pixel, the one that a player looks for wins.
int importance(const Plot& plot) {
    if (plot.piece != Piece::none)
        return plot.piece == Piece::player ? 3 : 2;
    return plot.goal ? 1 : 0;
}

char32_t monochrome_glyph(const Plot& upper, const Plot& lower, bool unicode) {
    const Plot& telling = importance(lower) > importance(upper) ? lower : upper;
    if (importance(telling) > 0)
        return static_cast<char32_t>(standard_character(telling));
    const bool above = upper.ground == Ground::wall;
    const bool below = lower.ground == Ground::wall;
    if (above == below)
        return above ? U'█' : U' ';
    if (unicode)
        return above ? U'▀' : U'▄';
    return above ? U'"' : U'_';
}

} // namespace

Miniature::Miniature(Extent board, Rect area)
    : board_(board), pixels_(pixels_for(board, {area.width, 2 * area.height})) {
    const int rows = (pixels_.height + 1) / 2;
    cells_ = {area.x + (area.width - pixels_.width) / 2, area.y + (area.height - rows) / 2,
              pixels_.width, rows};
}

Point Miniature::square_at(ScreenPoint cell) const {
    return first_square({cell.x - cells_.x, 2 * (cell.y - cells_.y)});
}

Point Miniature::first_square(Point pixel) const {
    return {pixel.col * board_.width / pixels_.width, pixel.row * board_.height / pixels_.height};
}

Plot Miniature::most_telling_plot(const Plan& plan, Point pixel) const {
    if (!pixels_.contains(pixel))
        return {};
    const Point first = first_square(pixel);
    const Point end = first_square({pixel.col + 1, pixel.row + 1});
    Plot best = plan[first];
    for (int row = first.row; row < end.row; ++row)
        for (int col = first.col; col < end.col; ++col)
            if (const Plot& plot = plan[{col, row}];
                importance(plot) > importance(best) || best.ground == Ground::outside)
                best = plot;
    return best;
}

Color Miniature::color_at(const Plan& plan, Point pixel) const {
    const Plot plot = most_telling_plot(plan, pixel);
    const Point square = first_square(pixel);
    const bool lit = lit_ && square.col >= lit_->first.col && square.col <= lit_->second.col &&
                     square.row >= lit_->first.row && square.row <= lit_->second.row;
    if (plot.piece == Piece::player)
        return Color::palette(231);
    if (plot.piece == Piece::box)
        return plot.holds_finished_box() ? theme::green : Color::palette(214);
    if (plot.goal)
        return theme::blue;
    if (plot.ground == Ground::wall)
        return lit ? Color::palette(249) : theme::grey;
    return plot.ground == Ground::floor ? Color::palette(lit ? 239 : 235) : Color();
}

void Miniature::draw(CellBuffer& buffer, const Plan& plan, Abilities abilities) const {
    const bool in_pixels = can_show(View::blocks, abilities);
    const bool has_halves = abilities.unicode && !abilities.console_font;
    for_each_point({cells_.width, cells_.height}, [&](Point cell) {
        const Point upper{cell.col, 2 * cell.row};
        const Point lower = upper + Direction::down;
        const ScreenPoint place{cells_.x + cell.col, cells_.y + cell.row};
        if (in_pixels)
            return buffer.put(place, two_pixels(color_at(plan, upper), color_at(plan, lower)));
        const Plot above = most_telling_plot(plan, upper);
        const Plot below = most_telling_plot(plan, lower);
        // A square that is several cells wide shows its piece once, or it would count as several.
        const bool repeats = cell.col > 0 && importance(above) + importance(below) > 0 &&
                             first_square(upper) == first_square(upper + Direction::left);
        buffer.put(place, {repeats ? U' ' : monochrome_glyph(above, below, has_halves)});
    });
}

} // namespace sokotty::inline render
