#include "cells/cell_buffer.h"

#include "cells/text.h"
#include "core/rng.h"
#include "support/catch.h"

namespace sokotty {

TEST_CASE("text stays within its area and the buffer", "[cells]") {
    CellBuffer buffer({8, 3});
    CHECK(buffer.write({1, 0, 4, 1}, "warehouse") == 4);
    buffer.write({5, 1, 20, 1}, "warehouse");
    buffer.write({-4, 2, 20, 1}, "warehouse");
    CHECK(buffer.write({0, 3, 8, 1}, "below") == 0);
    CHECK(buffer.line_text(0) == " war…");
    CHECK(buffer.line_text(1) == "     wa…");
    CHECK(buffer.line_text(2) == "house");
}

TEST_CASE("a picture shows in its window until text covers it", "[cells]") {
    Image image({8, 4}, opaque(rgb(0xff0000)));
    const auto red = std::make_shared<const Picture>(image, ScreenSize{4, 1});
    CellBuffer buffer({8, 2});
    buffer.place({red, {-1, 0}}, buffer.bounds());
    buffer.place({red, {3, 0}}, {0, 0, 6, 2});
    buffer.add({{red, {0, 0}}, {1, 0}});
    CHECK(buffer.sprites().size() == 1);
    buffer.write({4, 0, 1, 1}, "x");

    CHECK(buffer.line_text(0) == "▀▀▀▀x▀");
    CHECK(buffer.at({0, 0}) == two_pixels(Color(rgb(0xff0000)), Color(rgb(0xff0000))));
    CHECK(buffer.picture_at({2, 0})->origin.x == -1);
    CHECK(buffer.picture_at({5, 0})->origin.x == 3);
    CHECK(buffer.picture_at({4, 0}) == nullptr);
    CHECK(buffer.picture_at({6, 0}) == nullptr);
    CHECK(buffer.sprites().empty());

    CHECK(Picture(image, {4, 1}).id() == red->id());
    CHECK(Picture(image, {2, 1}).id() != red->id());
    image[{7, 3}].color.b = 1;
    CHECK(Picture(image, {4, 1}).id() != red->id());
}

TEST_CASE("marks join their letter, and controls are never stored", "[cells]") {
    CellBuffer buffer({8, 1});
    CHECK(buffer.write(buffer.bounds(), "e\u0301\x1b倉") == 4);
    CHECK(buffer.at({0, 0}).combining[0] == U'\u0301');
    CHECK(buffer.line_text(0) == "e\u0301�倉");
}

TEST_CASE("half of a wide character is never left behind", "[cells]") {
    Rng rng(1);
    CellBuffer buffer({9, 1});
    for (int step = 0; step < 500; ++step) {
        const Rect area{rng.between(-3, 9), 0, rng.between(1, 6), 1};
        if (rng.below(3) == 0)
            buffer.put({area.x, 0}, {U'x'});
        else
            buffer.write(area, "倉a庫番");
        CAPTURE(step);
        for (int x = 0; x <= buffer.size().width; ++x) {
            const bool after_wide = x > 0 && glyph_width(buffer.at({x - 1, 0}).glyph) == 2;
            const bool covered = x < 9 && buffer.at({x, 0}).glyph == Cell::covered;
            REQUIRE(covered == after_wide);
        }
    }
}

} // namespace sokotty
