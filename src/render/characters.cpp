#include "render/characters.h"

#include "render/theme.h"

namespace sokotty::inline render {
namespace {

/// One square in each of the three ways to draw it.
struct Sign {
    char32_t ascii = U' ';
    char32_t narrow = U' ';
    std::array<char32_t, 2> wide{U' ', U' '};
    Style style;

    void show(char32_t glyph) { ascii = narrow = wide[1] = glyph; }
};

Sign piece_sign(const Plot& plot) {
    const auto standard = static_cast<char32_t>(standard_character(plot));
    if (plot.ground == Ground::wall)
        return {standard, U'█', {U'█', U'█'}, theme::dim};
    if (plot.piece == Piece::player)
        return {standard, standard, {U'@', plot.goal ? U')' : U' '}, theme::key};
    if (plot.holds_finished_box())
        return {standard, U'●', {U'◖', U'◗'}, {.foreground = theme::green}};
    if (plot.piece == Piece::box)
        return {U'$', U'■', {U'[', U']'}, {.foreground = theme::orange, .bold = true}};
    if (plot.goal)
        return {standard, U'○', {U'(', U')'}, {.foreground = theme::green}};
    return {};
}

void add_tag(Sign& sign, const Plot& plot) {
    const Tag tag = plot.piece == Piece::box ? plot.box_tag : plot.goal_tag;
    if (tag == untagged)
        return;
    const auto character = static_cast<char32_t>(tag_character(tag));
    if (plot.piece == Piece::player) {
        sign.wide[1] = character;
        return;
    }
    sign.show(character);
    sign.style.reverse = plot.piece == Piece::box;
    sign.style.underline = plot.holds_finished_box();
}

/// `-` and `_` are floor in level files too, so a marked board still reads as a level.
Sign empty_floor_sign(Mark mark) {
    switch (mark) {
    case Mark::dead_square: return {U'-', U'░', {U'░', U'░'}, theme::dim};
    case Mark::reachable: return {U'_', U'·', {U'·', U' '}, theme::key};
    case Mark::route: return {U'o', U'•', {U'•', U' '}, theme::key};
    case Mark::fatal: return {U'x', U'×', {U'×', U' '}, {.foreground = theme::red}};
    case Mark::refused:
    case Mark::lost: return {U'X', U'X', {U'>', U'<'}, theme::reversed(theme::warning)};
    case Mark::candidate: return {U'O', U'◇', {U'<', U'>'}, theme::reversed(theme::accent)};
    case Mark::selected:
    case Mark::region: return {U' ', U':', {U':', U':'}, theme::reversed(theme::accent)};
    case Mark::none: break;
    }
    return {};
}

void add_mark(Sign& sign, const Spot& spot) {
    const bool has_tag = spot.plot.piece == Piece::box && spot.plot.box_tag != untagged;
    const auto replace = [&](char32_t narrow, char32_t left, char32_t right) {
        sign.wide = {left, has_tag ? sign.wide[1] : right};
        sign.narrow = has_tag ? sign.narrow : narrow;
    };
    switch (spot.mark) {
    case Mark::none:
    case Mark::dead_square: return;
    case Mark::reachable:
        sign.style.underline = true;
        sign.style.bold = true;
        sign.wide[0] = spot.plot.piece == Piece::none ? U'·' : sign.wide[0];
        return;
    case Mark::fatal:
        sign.style = {.foreground = theme::red};
        if (spot.plot.piece == Piece::none)
            replace(U'×', U'×', sign.wide[1]);
        return;
    case Mark::selected:
        if (spot.plot.piece == Piece::box)
            replace(U'◆', U'»', U'«');
        sign.style = theme::chosen;
        sign.style.reverse = !has_tag;
        return;
    case Mark::refused:
    case Mark::lost:
        replace(U'X', U'>', U'<');
        sign.style = theme::reversed(theme::warning);
        sign.style.underline = true;
        return;
    case Mark::route:
    case Mark::candidate:
    case Mark::region: sign.style.reverse = !sign.style.reverse; return;
    }
}

Sign sign_of(const Spot& spot, View view) {
    const Plot& plot = spot.plot;
    const bool is_empty = plot.ground != Ground::wall && plot.piece == Piece::none && !plot.goal;
    Sign sign = is_empty ? empty_floor_sign(spot.mark) : piece_sign(plot);
    if (view == View::ascii)
        sign.style.bold = false; // Switching bold would double the bytes of a move.
    if (!is_empty) {
        add_tag(sign, plot);
        add_mark(sign, spot);
    }
    if (spot.label[0] != 0) {
        sign.show(static_cast<char32_t>(spot.label[0]));
        sign.wide = {sign.ascii, spot.label[1] != 0 ? static_cast<char32_t>(spot.label[1]) : U' '};
        sign.style = {.foreground = spot.mark == Mark::fatal ? theme::red : theme::blue,
                      .bold = true,
                      .reverse = spot.mark != Mark::fatal};
    }
    const bool is_inverted = spot.cursor || spot.mark == Mark::region;
    if (is_inverted && plot.ground == Ground::wall) { // A full block would vanish.
        sign.narrow = U'▒';
        sign.wide = {U'▒', U'▒'};
    }
    const bool is_blank = spot.label[0] == 0 && (sign.narrow == U' ' || sign.narrow == U':');
    if (spot.cursor && is_blank) { // Reversed, a blank would pass for a wall.
        sign.narrow = U'¤';
        sign.wide = {U'‹', U'›'};
    }
    if (spot.cursor)
        sign.style = {.bold = true, .reverse = true, .underline = true};
    return sign;
}

} // namespace

void draw_characters(CellBuffer& buffer, const Scene& scene, const Layout& layout) {
    const Rect visible = layout.cells().intersection(layout.window);
    const int width = layout.scale.width;
    for (int y = visible.y; y < visible.bottom(); ++y) {
        for (int x = visible.x; x < visible.right(); ++x) {
            const int across = x - layout.origin.x;
            const Spot& spot = scene.spots[{across / width, y - layout.origin.y}];
            const Sign sign = sign_of(spot, layout.scale.view);
            char32_t glyph = layout.scale.view == View::ascii ? sign.ascii : sign.narrow;
            if (width > 1)
                glyph = sign.wide.at(static_cast<std::size_t>(across % 2));
            Style style = sign.style;
            if (glyph == U'█') // Many fonts leave a seam between full blocks.
                style.background = style.foreground;
            if (glyph == U' ' && spot.label[0] != 0 && !spot.cursor) // Keeps labels apart.
                style = {};
            buffer.put({x, y}, {glyph, style});
        }
    }
}

} // namespace sokotty::inline render
