#include "cells/ansi.h"
#include "cells/color_space.h"
#include "cells/fit.h"
#include "cells/palette.h"
#include "core/rng.h"
#include "support/catch.h"
#include "support/emulator.h"

namespace sokotty {
namespace {

Rgb any_rgb(Rng& rng) {
    return rgb(static_cast<std::uint32_t>(rng.next()));
}

CellBuffer any_picture(Rng& rng) {
    const std::vector colors{Color(any_rgb(rng)), Color(any_rgb(rng)), Color::palette(9), Color()};
    CellBuffer picture({12, 3});
    for (int y = 0; y < picture.size().height; ++y)
        for (int x = 0; x < picture.size().width; ++x)
            picture.put({x, y}, {rng.pick<char32_t>({U'▀', U'▀', U' ', U'@'}),
                                 {rng.pick(colors), rng.pick(colors), rng.below(8) == 0,
                                  rng.below(8) == 0}});
    return picture;
}

} // namespace

TEST_CASE("colours survive linear light and OKLab", "[cells]") {
    for (int channel = 0; channel < 256; ++channel)
        REQUIRE(to_srgb(to_linear(static_cast<std::uint8_t>(channel))) == channel);
    Rng rng(1);
    for (int count = 0; count < 1000; ++count) {
        const Rgb color = any_rgb(rng);
        REQUIRE(to_rgb(to_oklab(color)) == color);
    }
    CHECK(distance(to_oklab(rgb(0x000000)), to_oklab(rgb(0xffffff))) == Approx(1).margin(0.001));
}

TEST_CASE("a palette colour is its own nearest, and muted colours keep their hue", "[cells]") {
    for (int entry = 16; entry < 256; ++entry)
        REQUIRE(nearest_of_256(palette_rgb(static_cast<std::uint8_t>(entry))) == entry);
    CHECK(nearest_of_8(rgb(0x9c4a44)) == 1);
    CHECK(nearest_of_8(rgb(0x5a9a58)) == 2);
    CHECK(nearest_of_16(rgb(0x20242c)) == 0);
    CHECK(nearest_of_16(rgb(0x808080)) == 8);
}

TEST_CASE("text never takes the colour of its background when colours are reduced", "[cells]") {
    const auto depth = GENERATE(ColorDepth::ansi16, ColorDepth::ansi256);
    CellFitter fitter({depth, true});
    Rng rng(2);
    for (int count = 0; count < 500; ++count) {
        const Rgb background = any_rgb(rng);
        Rgb foreground = background;
        foreground.g ^= 4U;
        const Style style = fitter.fitted({U'@', {Color(foreground), Color(background)}}).style;
        REQUIRE(style.foreground != style.background);
        REQUIRE(style.foreground.code() < (depth == ColorDepth::ansi16 ? 16 : 256));
        REQUIRE(style.background.code() < (depth == ColorDepth::ansi16 ? 8 : 256));
    }
}

TEST_CASE("a cell takes the colours already in force if some form of it can", "[cells]") {
    const Color red(rgb(0xff0000));
    const Color blue(rgb(0x0000ff));
    const Style pen{red, blue};
    CHECK(cheapest_form({U'▀', {blue, blue}}, pen, false) == Cell{U' ', pen});
    CHECK(cheapest_form({U'▀', {red, red}}, pen, true) == Cell{U'█', pen});
    CHECK(cheapest_form({U'▀', {blue, red}}, pen, true) == Cell{U'▄', pen});
    CHECK(cheapest_form({U'▀', {blue, red}}, pen, false) == Cell{U'▀', {blue, red}});
}

TEST_CASE("blanks take the foreground that the next cell needs", "[cells]") {
    const Style style{Color(rgb(0xff0000)), Color(rgb(0x0000ff))};
    const Cell blank{U' ', {.background = style.background}};
    std::vector<Cell> cells{blank, blank, {U'▀', {style.background, style.foreground}}};
    choose_cheapest_forms(cells, {}, true);
    CHECK(cells == std::vector<Cell>{{U' ', style}, {U' ', style}, {U'▄', style}});
}

TEST_CASE("a printed picture looks like the picture", "[cells]") {
    const auto depth = GENERATE(ColorDepth::truecolor, ColorDepth::ansi256, ColorDepth::ansi16);
    CellFitter fitter({depth, true});
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Rng rng(seed);
        const CellBuffer picture = any_picture(rng);
        test::Emulator screen({20, 5});
        screen.feed("\x1b[20h"); // A line feed also returns, as through a tty.
        screen.feed(ansi_text(picture, {depth, true}) + "$");
        for (int y = 0; y < picture.size().height; ++y)
            for (int x = 0; x < picture.size().width; ++x) {
                CAPTURE(seed, x, y);
                REQUIRE(test::look_alike(screen.at({x, y}), fitter.fitted(picture.at({x, y}))));
            }
        REQUIRE(screen.at({0, 3}) == Cell{U'$'});
    }
}

TEST_CASE("without colour and Unicode a picture prints as plain ASCII", "[cells]") {
    CellBuffer picture({6, 1});
    picture.write(picture.bounds(), "╭é", {.foreground = Color::palette(1), .bold = true});
    CHECK(ansi_text(picture, {ColorDepth::none, false}) == "+e\n");
}

} // namespace sokotty
