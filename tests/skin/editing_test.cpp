#include "core/error.h"
#include "skin/check.h"
#include "skin/cutout.h"
#include "skin/export.h"
#include "skin/legibility.h"
#include "skin/sheet_edits.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/skins.h"

using namespace sokotty;
using test::color_at;
using test::flat_tiles;
using test::sheet_of;

namespace {

constexpr Pixel red = opaque(rgb(0xff0000));
constexpr Pixel magenta = opaque(rgb(0xff00ff));

std::string findings_of(Image image) {
    std::string all;
    for (const SkinFinding& finding : check_skin(test::skin_of(std::move(image)), {}))
        all += finding.text;
    return all;
}

} // namespace

TEST_CASE("an exported real skin is a 4x8 sheet that draws the same squares", "[skin]") {
    for (const std::filesystem::path& file : test::real_skins()) {
        INFO(file.string());
        const auto skin = test::skin_from(file);
        const Sheet copy = sheet_of(standard_sheet(*skin, skin->own_size()));
        CHECK(copy.format().kind == SheetKind::standard);
        CHECK_FALSE(copy.format().directional);
        CHECK_FALSE(has_transparency(copy.cut_out({2, 0})));
        const Joins corner = Joins::where([](Point at) { return at.col >= 0 && at.row >= 0; });
        for (const Role role : telling_roles) {
            const Tile tile{role, corner};
            if (role != Role::wall || skin->format().tile == copy.format().tile)
                CHECK(copy.picture(tile) ==
                      resized(skin->sheet().picture(tile), copy.format().tile));
        }
    }
}

TEST_CASE("exporting at another size rewrites the description tile", "[skin]") {
    Description description{.split = {5, 11}, .rgb_marks = true};
    description.grid[places::floor] = rgb(0x303030);
    description.grid[places::outside] = rgb(0x004080);
    const Skin skin(with_tile(sheet_of(flat_tiles({4, 8}, 16)), places::description,
                              description_tile(description, {16, 16})));
    const Sheet copy = sheet_of(standard_sheet(skin, 32));
    CHECK(copy.description().split == Extent{10, 22});
    CHECK(copy.description().grid == description.grid);
    CHECK(copy.description().rgb_marks);
}

TEST_CASE("exporting finds the five walls of the old layout, and four of many frames", "[skin]") {
    const Sheet old = sheet_of(standard_sheet(*test::skin_of(flat_tiles({4, 10}, 4)), 4));
    CHECK(old.cut_out(places::wall_horizontal)[{0, 0}].color == color_at({1, 5}));
    CHECK(old.cut_out(places::wall_vertical)[{0, 0}].color == color_at({3, 3}));
    CHECK(old.cut_out({1, 6})[{0, 0}].color == color_at({1, 8}));

    const Skin wide(sheet_of(flat_tiles({8, 8}, 4), {8, 8}));
    CHECK(sheet_of(standard_sheet(wide, 4)).cut_out({3, 6})[{0, 0}].color == color_at({6, 6}));
    CHECK(lost_in_standard_sheet(wide.sheet()) == "all but four frames of each animation");
}

TEST_CASE("a sheet grows and shrinks with its longest animation", "[skin]") {
    const Sheet sheet = sheet_of(flat_tiles({4, 8}, 4));
    std::vector<Image> frames = frames_of(sheet, Role::box);
    frames.emplace_back(Extent{4, 4}, red);
    const Sheet wide = with_frames(sheet, Role::box, frames);
    CHECK(wide.format() == recognise("a", wide.image()));
    CHECK(frames_of(wide, Role::box) == frames);
    CHECK(wide.frame_count(Role::man) == 4);
    CHECK(with_frames(wide, Role::box, frames_of(sheet, Role::box)).image() == sheet.image());
    frames.resize(SheetFormat::max_columns + 1, frames.front());
    CHECK_THROWS_AS(with_frames(sheet, Role::box, frames), Error);
}

TEST_CASE("a sheet without animations gets rows for them and keeps its directions", "[skin]") {
    for (const int rows : {4, 6, 7}) {
        const Sheet sheet = sheet_of(flat_tiles({4, rows}, 4));
        const Sheet taller = with_animation_rows(sheet, Role::box);
        CHECK(taller.format().cut.height == (rows == 4 ? 8 : 10));
        const Tile left{.role = Role::man, .facing = Direction::left};
        CHECK(taller.picture(left) == sheet.picture(left));
        CHECK(frames_of(taller, Role::box) == std::vector{sheet.figure({Role::box})});
    }
}

TEST_CASE("a figure is fitted into a tile, and an opaque picture fills it", "[skin]") {
    Image picture({8, 4}, red);
    CHECK(tile_from(picture, {4, 4}, {}) == Image({4, 4}, red));
    picture[{0, 0}] = {};
    const Image tile = tile_from(picture, {4, 4}, {});
    CHECK(tile[{3, 0}] == Pixel{});
    CHECK(tile[{3, 1}] == red);
    CHECK(tile[{3, 3}] == Pixel{});
}

TEST_CASE("a colour key and the alpha cut decide what is clear", "[skin]") {
    Image picture({4, 1}, red);
    picture[{1, 0}] = magenta;
    picture[{2, 0}].alpha = 40;
    picture[{3, 0}].alpha = 100;
    const auto alphas = [&](const Cutout& cutout) {
        std::vector<int> levels;
        for (const Pixel pixel : tile_from(picture, {4, 1}, cutout))
            levels.push_back(pixel.alpha);
        return levels;
    };
    CHECK(alphas({}) == std::vector{255, 255, 0, 255});
    CHECK(alphas({.key = ColorKey::magenta}) == std::vector{255, 0, 0, 255});
    CHECK(alphas({.key = ColorKey::corner}) == std::vector{0, 255, 0, 0});
    CHECK(alphas({.alpha_cut = 32, .half_clear = true}) == std::vector{255, 255, 128, 128});
}

TEST_CASE("a picture is turned clockwise and then mirrored", "[skin]") {
    Image picture({2, 2}, magenta);
    picture[{0, 0}] = red;
    CHECK(tile_from(picture, {2, 2}, {.quarter_turns = 1})[{1, 0}] == red);
    CHECK(tile_from(picture, {2, 2}, {.quarter_turns = 2, .mirror = true})[{0, 1}] == red);
}

TEST_CASE("dithering mixes palette colours to stand for one between them", "[skin]") {
    const Image tile = tile_from(Image({4, 4}, opaque({115, 0, 235})), {4, 4}, {.dither = true});
    CHECK_FALSE(is_flat(tile));
    CHECK(reduced(tile, ColorDepth::ansi256) == tile);
}

TEST_CASE("the check names blank tiles and tiles that look alike", "[skin]") {
    Image image = test::bundled_skin("contrast")->sheet().image();
    CHECK(findings_of(image).empty());
    paste(image, {0, image.height() / 8}, Image({image.width() / 4, image.height() / 8}));
    CHECK(findings_of(image) ==
          "Without enhancement, floor and goal are hard to tell apart at 3, 4, "
          "6, 8 px.Tile 0,1 (goal) is blank.");
}
