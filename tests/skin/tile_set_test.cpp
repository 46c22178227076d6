#include "skin/eyesight.h"
#include "skin/tile_set.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/skins.h"

#include <algorithm>
#include <set>

using namespace sokotty;
using test::color_at;

namespace {

/// Between the two kinds of square that those eyes find most alike.
double least_contrast(TileSet& tiles, const test::Eyesight& eyes) {
    double least = 1000;
    for (const Role one : telling_roles)
        for (const Role other : telling_roles)
            if (one < other)
                least =
                    std::min(least, contrast(tiles.picture({one}), tiles.picture({other}), eyes));
    return least;
}

bool is_clear_to_all(TileSet tiles) {
    return std::ranges::all_of(test::eyesights, [&](const test::Eyesight& eyes) {
        return least_contrast(tiles, eyes) >= eyes.least;
    });
}

Rgb corner_color(TileSet& tiles, const Tile& tile) {
    return tiles.picture(tile)[{0, 0}].color;
}

} // namespace

TEST_CASE("enhancement makes every real skin clear at small sizes, to any eyes", "[skin]") {
    const std::vector<std::filesystem::path> files = test::real_skins();
    if (files.empty())
        return;
    REQUIRE(files.size() == 35);
    int hard_when_plain = 0;
    for (const std::filesystem::path& file : files) {
        const auto skin = test::skin_from(file);
        hard_when_plain += TileSet(skin, 4, {.enhance = false}).closest_pair().is_hard() ? 1 : 0;
        for (const ColorDepth depth : {ColorDepth::truecolor, ColorDepth::ansi256})
            for (const int size : {2, 3, 4, 6, 8}) {
                INFO(file.string() + " at " + std::to_string(size));
                TileSet tiles(skin, size, {.depth = depth});
                CHECK_FALSE(tiles.closest_pair().is_hard());
                const bool is_clear = is_clear_to_all(std::move(tiles));
                CHECK(is_clear);
            }
    }
    CHECK(hard_when_plain == 23);
}

TEST_CASE("a box that differs from the floor only in hue is set apart in grey too", "[skin]") {
    Image image({4 * 32, 8 * 32}, opaque(rgb(0x20a030)));
    paste(image, {8, 40}, Image({16, 16}, opaque(rgb(0xffffff))));
    paste(image, {36, 4}, Image({24, 56}, opaque(rgb(0x000000))));
    paste(image, {68, 4}, Image({24, 24}, opaque(rgb(0xf05040))));
    paste(image, {68, 36}, Image({24, 24}, opaque(rgb(0x2030c0))));
    paste(image, {0, 64}, Image({96, 64}, opaque(rgb(0xe0e0e0))));
    const auto skin = test::skin_of(image);
    CHECK_FALSE(TileSet(skin, 8, {.enhance = false}).closest_pair().is_hard());
    CHECK_FALSE(is_clear_to_all({skin, 8, {.enhance = false}}));
    CHECK(is_clear_to_all({skin, 8, {}}));
}

TEST_CASE("with sixteen colours every square has basic colours and a shape of its own", "[skin]") {
    const auto skin = test::skin_of(Image({64, 128}, opaque(rgb(0x808080))));
    for (const int size : {3, 4, 5, 6, 8, 16}) {
        TileSet tiles(skin, size, {.depth = ColorDepth::ansi16});
        CHECK(tiles.closest_pair().difference > 2 * least_clear_difference);
        std::set<std::string> shapes;
        for (const Role role : telling_roles) {
            CHECK(reduced(tiles.picture({role}), ColorDepth::ansi16) == tiles.picture({role}));
            std::string shape;
            for (const Pixel pixel : tiles.picture({role}))
                shape += pixel.color == Rgb{} ? '.' : '#';
            shapes.insert(shape);
        }
        CHECK(shapes.size() == telling_roles.size());
    }
}

TEST_CASE("the contrast skin is clear in greyscale and to the colour-blind", "[skin]") {
    const auto skin = test::bundled_skin("contrast");
    for (const test::Eyesight& eyes : test::eyesights)
        for (const int size : {3, 4, 5, 6, 8, 12, 16}) {
            CAPTURE(eyes.name, size);
            TileSet tiles(skin, size, {.enhance = false});
            CHECK(least_contrast(tiles, eyes) > 20);
            for (const Role other : telling_roles)
                CHECK(contrast(tiles.picture({Role::man_on_goal}), tiles.picture({other}), eyes) >
                      10);
        }
}

TEST_CASE("the bundled skins are clear as drawn, and are shown as drawn", "[skin]") {
    for (const char* name : {"timber", "paper", "contrast", "neon", "meadow", "atelier"}) {
        const auto skin = test::bundled_skin(name);
        REQUIRE_FALSE(skin->companion_sizes().empty());
        for (const int size : skin->companion_sizes()) {
            INFO(std::string(name) + " at " + std::to_string(size));
            TileSet tiles(skin, size, {});
            CHECK_FALSE(tiles.closest_pair().is_hard());
            for (const Role role : telling_roles)
                CHECK(tiles.picture({role}) == skin->sheet_for(size).picture({role}));
        }
    }
}

TEST_CASE("flat tiles that are far apart keep their colours", "[skin]") {
    const auto file = test::test_data("skins/made/diagnostic-4x8.png");
    if (!file)
        return;
    const auto skin = test::skin_from(*file);
    for (const ColorDepth depth : {ColorDepth::truecolor, ColorDepth::ansi256})
        for (int size = 2; size <= 17; ++size) {
            TileSet tiles(skin, size, {.depth = depth});
            for (std::size_t role = 0; role < role_count; ++role) {
                const Tile tile{.role = static_cast<Role>(role), .frame = size % 4};
                CHECK(tiles.picture(tile) ==
                      Image({size, size}, skin->sheet().picture(tile)[{0, 0}]));
            }
        }
}

TEST_CASE("a goal that looks like the floor is marked, unless marks are off", "[skin]") {
    Image image = test::flat_tiles({4, 8}, 16);
    paste(image, {0, 16}, cropped(image, {}, {16, 16}));
    const auto skin = test::skin_of(image);
    CHECK_FALSE(is_flat(TileSet(skin, 4, {}).picture({Role::goal})));
    CHECK(is_flat(TileSet(skin, 4, {.goal_marks = GoalMarks::off}).picture({Role::goal})));
    CHECK(is_flat(TileSet(skin, 4, {.enhance = false}).picture({Role::goal})));
    const auto clear = test::bundled_skin("timber");
    CHECK(TileSet(clear, 8, {.goal_marks = GoalMarks::always}).picture({Role::box_on_goal}) !=
          TileSet(clear, 8, {}).picture({Role::box_on_goal}));
}

TEST_CASE("frames loop, or run back and forth", "[skin]") {
    const auto skin = test::skin_of(test::flat_tiles({4, 8}, 8));
    TileSet looping(skin, 8, {.enhance = false});
    TileSet swinging(skin, 8, {.enhance = false, .back_and_forth = true});
    int step = 0;
    for (const int column : {0, 1, 2, 3, 2, 1, 0, 1}) {
        CHECK(corner_color(looping, {.role = Role::box, .frame = step}) == color_at({step % 4, 6}));
        CHECK(corner_color(swinging, {.role = Role::box, .frame = step}) == color_at({column, 6}));
        ++step;
    }
}

TEST_CASE("a piece with no frames pulses", "[skin]") {
    TileSet tiles(test::skin_of(test::flat_tiles({4, 4}, 8)), 4, {});
    const auto at = [&](int step) {
        return corner_color(tiles, {.role = Role::box, .frame = step});
    };
    CHECK(at(0) == corner_color(tiles, {Role::box}));
    CHECK(at(1) != at(0));
    CHECK(at(2) != at(1));
    CHECK(at(4) == at(0));
}

TEST_CASE("the grid runs along the top and left of tiles from 4 pixels up", "[skin]") {
    const auto skin = test::skin_of(test::flat_tiles({4, 8}, 12));
    const BlockLook look{.enhance = false, .grid = true};
    TileSet tiles(skin, 4, look);
    const Image& floor = tiles.picture({Role::floor});
    CHECK(floor[{3, 0}].color == color_at(places::description));
    CHECK(floor[{0, 3}].color == color_at(places::description));
    CHECK(floor[{1, 1}].color == color_at(places::floor));
    CHECK(is_flat(tiles.picture({Role::outside})));
    CHECK(is_flat(TileSet(skin, 3, look).picture({Role::floor})));
}

TEST_CASE("a finished box that only its rim sets apart is dyed, in a hue that is free", "[skin]") {
    Image image({4 * 32, 8 * 32}, opaque(rgb(0xc0c0c0)));
    paste(image, {0, 32}, Image({32, 32}, opaque(rgb(0x909090))));
    paste(image, {32, 0}, Image({32, 64}, opaque(rgb(0x000000))));
    paste(image, {64, 32}, Image({32, 32}, opaque(rgb(0x989898))));
    for (const int top : {4, 36})
        paste(image, {68, top}, Image({24, 24}, opaque(rgb(0xc04020))));
    paste(image, {0, 64}, Image({96, 64}, opaque(rgb(0x20a030))));
    const auto skin = test::skin_of(image);
    for (const int size : {4, 8}) {
        TileSet tiles(skin, size, {});
        const Rgb middle = tiles.picture({Role::box_on_goal})[{size / 2, size / 2}].color;
        CHECK(middle.b > std::max(middle.r, middle.g));
    }
}
