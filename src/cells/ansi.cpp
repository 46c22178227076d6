#include "cells/ansi.h"

#include "cells/fit.h"

#include <fmt/format.h>

namespace sokotty::inline cells {
namespace {

/// `base` is 30 for the foreground and 40 for the background.
std::string color_parameters(Color color, int base) {
    if (color.is_default())
        return fmt::format(";{}", base + 9);
    if (color.is_direct()) {
        const Rgb direct = color.direct();
        return fmt::format(";{};2;{};{};{}", base + 8, direct.r, direct.g, direct.b);
    }
    if (color.code() >= 16)
        return fmt::format(";{};5;{}", base + 8, color.code());
    return fmt::format(";{}", base + color.code() + (color.code() < 8 ? 0 : 52));
}

/// Each with a semicolon before it.
std::string parameters_between(const Style& from, const Style& to) {
    std::string parameters;
    if (from.bold != to.bold)
        parameters += to.bold ? ";1" : ";22";
    if (from.underline != to.underline)
        parameters += to.underline ? ";4" : ";24";
    if (from.reverse != to.reverse)
        parameters += to.reverse ? ";7" : ";27";
    if (from.foreground != to.foreground)
        parameters += color_parameters(to.foreground, 30);
    if (from.background != to.background)
        parameters += color_parameters(to.background, 40);
    return parameters;
}

std::string style_change(const Style& from, const Style& to) {
    if (from == to)
        return {};
    const std::string change = parameters_between(from, to).substr(1);
    const std::string afresh = "0" + parameters_between({}, to);
    return "\x1b[" + (afresh.size() < change.size() ? afresh : change) + "m";
}

/// Unlike ncurses, this can change one colour and keep the other, so more forms are worth trying.
Cell shortest_form(const Cell& cell, const Style& pen, bool solid_blocks) {
    Cell best = cheapest_form(cell, pen, solid_blocks);
    const auto consider = [&](const Cell& form) {
        if (style_change(pen, form.style).size() < style_change(pen, best.style).size())
            best = form;
    };
    Cell other = best;
    if (best.glyph == U' ' && !best.style.reverse && !best.style.underline) {
        other.style.foreground = pen.foreground;
        consider(other);
    } else if (best.glyph == U'▀' && solid_blocks && is_plain(best.style) &&
               !best.style.foreground.is_default() && !best.style.background.is_default()) {
        other.glyph = U'▄';
        std::swap(other.style.foreground, other.style.background);
        consider(other);
    }
    return best;
}

bool is_invisible(const Cell& cell) {
    return cell.glyph == U' ' && cell.combining[0] == 0 && cell.style.background.is_default() &&
           !cell.style.reverse && !cell.style.underline;
}

} // namespace

std::string ansi_text(const CellBuffer& picture, Abilities abilities, bool solid_blocks) {
    CellFitter fitter(abilities);
    std::string text;
    std::vector<Cell> line;
    for (int y = 0; y < picture.size().height; ++y) {
        line.clear();
        for (int x = 0; x < picture.size().width; ++x) {
            line.push_back(fitter.fitted(picture.at({x, y})));
            if (abilities.depth == ColorDepth::none)
                line.back().style = {};
        }
        while (!line.empty() && is_invisible(line.back()))
            line.pop_back();
        Style pen;
        for (const Cell& cell : line) {
            const Cell form = shortest_form(cell, pen, solid_blocks);
            text += style_change(pen, form.style);
            append_glyph(text, form);
            pen = form.style;
        }
        text += style_change(pen, {}) + '\n';
    }
    return text;
}

} // namespace sokotty::inline cells
