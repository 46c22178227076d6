#include "cells/fit.h"

#include "cells/ascii.h"
#include "cells/color_space.h"
#include "cells/palette.h"

#include <algorithm>

namespace sokotty::inline cells {
namespace {

constexpr char32_t upper_half = U'▀';
constexpr char32_t lower_half = U'▄';
constexpr char32_t full_block = U'█';

bool is_two_pixels(const Cell& cell) {
    return cell.glyph == upper_half && !cell.style.foreground.is_default();
}

float lightness(Color color) {
    return to_oklab(rgb_of(color)).lightness;
}

/// Each pixel becomes ink or paper.
char32_t monochrome_pixels(const Style& style) {
    const auto inked = [](Color color) { return !color.is_default() && lightness(color) > 0.5F; };
    if (inked(style.foreground))
        return inked(style.background) ? full_block : upper_half;
    return inked(style.background) ? lower_half : U' ';
}

/// An entry a little lighter or darker than `background`, on the side where `wanted` lies.
Color set_off_from(Color background, const Style& wanted, ColorDepth depth) {
    Oklab look = to_oklab(rgb_of(background));
    if (depth == ColorDepth::ansi16) {
        const bool dark = look.lightness < 0.6F;
        return Color::palette(dark ? 7 : 0);
    }
    constexpr float step = 0.15F;
    const bool lighter = lightness(wanted.foreground) > lightness(wanted.background);
    const bool upwards = look.lightness < 0.2F || (lighter && look.lightness < 1 - step);
    look.lightness = upwards ? std::max(look.lightness, 0.2F) + step : look.lightness - step;
    const Color shifted = Color::palette(nearest_of_256(to_rgb(look)));
    if (shifted != background)
        return shifted;
    return Color::palette(lightness(background) < 0.6F ? 231 : 16);
}

Cell in_ascii(Cell cell) {
    if (is_two_pixels(cell))
        return {U' ', {.background = cell.style.foreground}};
    const char stand_in = cell.glyph == Cell::covered ? ' ' : ascii_stand_in(cell.glyph);
    return {static_cast<char32_t>(stand_in), cell.style};
}

/// The console's bright colours are its bold ones. Asked for by number, they switch bold on unknown
/// to the sender, and every later colour comes out bright.
Cell on_linux_console(Cell cell) {
    if (is_two_pixels(cell))
        return in_ascii(cell);
    cell.glyph = console_stand_in(cell.glyph);
    if (const std::int32_t code = cell.style.foreground.code(); code >= 8 && code < 16) {
        cell.style.foreground = Color::palette(static_cast<std::uint8_t>(code - 8));
        cell.style.bold = true;
    }
    return cell;
}

} // namespace

bool is_plain(const Style& style) {
    return !style.bold && !style.reverse && !style.underline;
}

Cell CellFitter::fitted(Cell cell) {
    if (abilities_.depth == ColorDepth::none) {
        if (is_two_pixels(cell))
            cell.glyph = monochrome_pixels(cell.style);
        cell.style.foreground = cell.style.background = Color();
    }
    if (!abilities_.unicode)
        cell = in_ascii(cell);
    if (abilities_.depth == ColorDepth::ansi16 || abilities_.depth == ColorDepth::ansi256)
        fit_colors(cell);
    return abilities_.console_font ? on_linux_console(cell) : cell;
}

CellFitter::Nearest CellFitter::nearest(Color color) {
    const bool basic = abilities_.depth == ColorDepth::ansi16;
    if (color.code() < (basic ? 8 : 256))
        return {color, color};
    if (color.code() < 16)
        return {color, Color::palette(static_cast<std::uint8_t>(color.code() - 8))};
    constexpr std::size_t most_known = 1U << 15U;
    if (known_.size() > most_known)
        known_.clear();
    const auto [place, is_new] = known_.try_emplace(color.code());
    if (is_new) {
        const Rgb wanted = rgb_of(color);
        const Color entry = Color::palette(basic ? nearest_of_16(wanted) : nearest_of_256(wanted));
        place->second = {entry, basic ? Color::palette(nearest_of_8(wanted)) : entry};
    }
    return place->second;
}

void CellFitter::fit_colors(Cell& cell) {
    const Style wanted = cell.style;
    Style& style = cell.style;
    style.background = nearest(wanted.background).background;
    if (is_two_pixels(cell)) {
        // A pixel has one colour, whichever half of a cell it falls in.
        style.foreground = nearest(wanted.foreground).background;
        return;
    }
    style.foreground = nearest(wanted.foreground).foreground;
    if (cell.glyph != U' ' && style.foreground == style.background &&
        wanted.foreground != wanted.background)
        style.foreground = set_off_from(style.background, wanted, abilities_.depth);
}

Cell cheapest_form(const Cell& cell, const Style& pen, bool solid_blocks) {
    const bool blank = cell.glyph == U' ' && cell.combining[0] == 0;
    if (!is_plain(cell.style) || !(blank || is_two_pixels(cell)))
        return cell;
    const Color bottom = cell.style.background;
    const Color top = blank ? bottom : cell.style.foreground;
    // The default foreground and background are different colours, so they cannot change places.
    const bool may_swap = solid_blocks && !blank && is_plain(pen) && !bottom.is_default();
    if (top != bottom) {
        const bool swapped = may_swap && pen.foreground == bottom && pen.background == top;
        return swapped ? Cell{lower_half, pen} : cell;
    }
    if (is_plain(pen) && pen.background == bottom && !bottom.is_default())
        return {U' ', pen};
    if (may_swap && pen.foreground == bottom)
        return {full_block, pen};
    return {U' ', {.background = bottom}};
}

void choose_cheapest_forms(std::vector<Cell>& cells, Style pen, bool solid_blocks) {
    const auto serves = [&](const Style& style, const Cell& cell) {
        return cheapest_form(cell, style, solid_blocks).style == style;
    };
    for (auto cell = cells.begin(); cell != cells.end(); pen = cell++->style) {
        *cell = cheapest_form(*cell, pen, solid_blocks);
        Style& style = cell->style;
        // Only between words: ncurses erases a run of blanks if they have the default colours.
        if (*cell == Cell{} && cell + 1 != cells.end() && cell[1].glyph != U' ' &&
            cell[1].style == pen && pen == Style{.foreground = pen.foreground})
            style = pen;
        if (style == pen || cell->glyph != U' ' || style != Style{.background = style.background} ||
            style.background.is_default())
            continue;
        const auto next = std::find_if(cell + 1, cells.end(),
                                       [&](const Cell& later) { return !serves(style, later); });
        if (next == cells.end() || next->style.foreground == next->style.background)
            continue;
        for (const Color unseen : {next->style.foreground, next->style.background})
            if (serves({unseen, style.background}, *next))
                style.foreground = unseen;
    }
}

} // namespace sokotty::inline cells
