#include "core/error.h"
#include "core/rng.h"
#include "skin/image_file.h"
#include "skin/places.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/skins.h"

#include <nlohmann/json.hpp>

using namespace sokotty;
using test::color_at;
using test::flat_tiles;
using test::sheet_of;

namespace {

/// Three rows of three, with the wall in the middle.
Tile wall_among(std::string_view neighbours) {
    return {.role = Role::wall, .joins = Joins::where([&](Point offset) {
                                    const int place = 3 * offset.row + offset.col + 4;
                                    return neighbours[static_cast<std::size_t>(place)] == '#';
                                })};
}

Rgb color_of(const Sheet& sheet, const Tile& tile) {
    return sheet.picture(tile)[{0, 0}].color;
}

Image without(Image image, int tile, const std::vector<Point>& blanks) {
    for (const Point place : blanks)
        paste(image, {place.col * tile, place.row * tile}, Image({tile, tile}));
    return image;
}

Image with_hidden_text(Image image, int tile, std::string text) {
    text.append(6, '\0');
    for (std::size_t at = 0; at + 3 <= text.size(); at += 3) {
        const int pixel = static_cast<int>(at / 3);
        const auto byte = [&](std::size_t next) {
            return static_cast<std::uint8_t>(text[at + next]);
        };
        image[{3 * tile + 1 + pixel % (tile - 2), 3 * tile + 1 + pixel / (tile - 2)}] =
            opaque({byte(2), byte(1), byte(0)});
    }
    return image;
}

nlohmann::json answers(const std::filesystem::path& file) {
    return nlohmann::json::parse(test::file_contents(file));
}

Rgb rgb_from(const nlohmann::json& channels) {
    return {channels.at(0), channels.at(1), channels.at(2)};
}

/// By the names of the answers.
std::map<std::string, Tile> named_tiles() {
    std::map<std::string, Tile> tiles{{"floor", {Role::floor}},
                                      {"goal", {Role::goal}},
                                      {"invalid_box", {Role::invalid_box}},
                                      {"invalid_box_on_goal", {Role::invalid_box_on_goal}},
                                      {"outside", {Role::outside}},
                                      {"wall_alternative", {Role::alternative_wall}},
                                      {"wall_cross", wall_among(".#.###.#.")},
                                      {"wall_top", wall_among("#########")},
                                      {"wall_horizontal", wall_among("...###...")},
                                      {"wall_vertical", wall_among(".#..#..#.")},
                                      {"wall_island", wall_among("....#....")}};
    const std::array<std::string, 4> pieces{"man", "man_on_goal", "box", "box_on_goal"};
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        tiles[pieces.at(piece)] = {animated_roles.at(piece)};
        for (int frame = 0; frame < 4; ++frame)
            tiles["anim_" + pieces.at(piece) + "_" + std::to_string(frame)] = {
                .role = animated_roles.at(piece), .frame = frame};
    }
    return tiles;
}

Tile old_wall_named(std::string_view name) {
    const std::string_view joins = name == "wall_none" ? "" : name.substr(5);
    const auto side = [&](char letter) {
        return joins.find(letter) == std::string::npos ? '.' : '#';
    };
    return wall_among(
        std::string{'.', side('n'), '.', side('w'), '#', side('e'), '.', side('s'), '.'});
}

} // namespace

TEST_CASE("every image of the test data is recognised as expected", "[skin]") {
    const auto folder = test::test_data("skins");
    if (!folder)
        return;
    const std::vector<test::TsvRow> rows = test::read_tsv(*folder / "expected.tsv");
    REQUIRE(rows.size() > 40);
    for (const test::TsvRow& row : rows) {
        INFO(row.at("file"));
        const Image image = decode_image("a", test::file_contents(*folder / row.at("file")));
        if (row.at("layout") == "none") {
            CHECK_THROWS_AS(recognise("a", image), Error);
            continue;
        }
        const SheetFormat format = recognise("a", image);
        CHECK(name_of(format.kind) == row.at("layout"));
        CHECK(format.cut == Extent{std::stoi(row.at("columns")), std::stoi(row.at("rows"))});
        CHECK(format.tile ==
              Extent{std::stoi(row.at("tile_width")), std::stoi(row.at("tile_height"))});
    }
}

TEST_CASE("each tile of the diagnostic skins has the colour of its answer", "[skin]") {
    const auto folder = test::test_data("skins/made");
    if (!folder)
        return;
    const nlohmann::json colors = answers(*folder / "diagnostic-4x8.json");
    for (const std::string ending : {".png", "-24bit.bmp", "-8bit.bmp", "-split.png", "-rgb.png"}) {
        const auto skin = test::skin_from(*folder / ("diagnostic-4x8" + ending));
        for (const auto& [name, tile] : named_tiles()) {
            INFO(ending + " " + name);
            CHECK(skin->sheet().picture(tile) ==
                  Image({16, 16}, opaque(rgb_from(colors.at(name)))));
        }
    }
}

TEST_CASE("the old layout has a finished wall for each set of neighbours", "[skin]") {
    const auto folder = test::test_data("skins/made");
    if (!folder)
        return;
    const auto skin = test::skin_from(*folder / "diagnostic-4x10-old.png");
    const nlohmann::json colors = answers(*folder / "diagnostic-4x10-old.json");
    REQUIRE(colors.size() == 40);
    for (const auto& [name, color] : colors.items()) {
        INFO(name);
        const Tile tile = name.starts_with("wall_") ? old_wall_named(name) : named_tiles().at(name);
        CHECK(color_of(skin->sheet(), tile) == rgb_from(color));
    }
    CHECK(is_clear(skin->sheet().picture({Role::outside})));
    CHECK_FALSE(skin->sheet().description().allows_grid());
}

TEST_CASE("split lines, grid masks and corner marks are read as their answers say", "[skin]") {
    const auto folder = test::test_data("skins/made");
    if (!folder)
        return;
    for (const std::string stem : {"diagnostic-4x8-split", "diagnostic-4x8-rgb"}) {
        const auto skin = test::skin_from(*folder / (stem + ".png"));
        const nlohmann::json answer = answers(*folder / (stem + ".json"));
        const Description& description = skin->sheet().description();
        CHECK(description.split == Extent{answer.at("split_x"), answer.at("split_y")});
        CHECK(description.rgb_marks == answer.at("rgb_marks").get<bool>());
        const nlohmann::json& grid = answer.at("grid");
        for (const auto& [name, tile] : named_tiles()) {
            INFO(stem + " " + name);
            CHECK(skin->sheet().grid_color(tile) ==
                  (grid.contains(name) ? std::optional(rgb_from(grid.at(name))) : std::nullopt));
        }
    }
}

TEST_CASE("real skins that shift their walls are split where they ask", "[skin]") {
    const auto folder = test::test_data("skins/real");
    if (!folder)
        return;
    const std::map<std::string, int> splits{{"heavymetal.bmp", 3}, {"jumanji2.bmp", 7},
                                            {"jumanji.bmp", 9},    {"nightshift2.bmp", 14},
                                            {"metalica2.bmp", 18}, {"simplesok-yoshi.png", 16}};
    for (const auto& [name, split] : splits)
        CHECK(test::skin_from(*folder / name)->sheet().description().split == Extent{split, split});
}

TEST_CASE("noise does not move a wall's split, nor make one", "[skin]") {
    Rng rng(1);
    const auto noisy = [&](Image tile) {
        for (Pixel& pixel : tile)
            for (std::uint8_t* level : {&pixel.color.r, &pixel.color.g, &pixel.color.b})
                *level = static_cast<std::uint8_t>(std::clamp(*level + rng.between(-4, 4), 0, 255));
        return tile;
    };
    constexpr Extent tile{40, 40};
    for (int length = 2; length <= 38; ++length) {
        const Extent split{length, 40 - length};
        CHECK(read_description(without_noise(noisy(description_tile({.split = split}, tile))))
                  .split == split);
        CHECK(read_description(without_noise(noisy(Image(tile, opaque(rgb(0x808080)))))).split ==
              Extent{20, 20});
    }
    if (const auto file = test::test_data("reported/jpeg-split.jpg"))
        CHECK(test::skin_from(*file)->sheet().description().split == Extent{25, 25});
}

TEST_CASE("a wall takes each quarter from the tile that its neighbours call for", "[skin]") {
    Image image = flat_tiles({4, 8}, 12);
    paste(image, {36, 36}, description_tile({.split = {3, 7}}, {12, 12}));
    const Image wall = sheet_of(image).picture(wall_among("##.##...."));
    CHECK(wall[{2, 6}].color == color_at(places::wall_top));
    CHECK(wall[{3, 6}].color == color_at(places::wall_vertical));
    CHECK(wall[{2, 7}].color == color_at(places::wall_horizontal));
    CHECK(wall[{3, 7}].color == color_at(places::wall_island));
    CHECK(color_of(sheet_of(image), wall_among(".#.##....")) == color_at(places::wall_cross));
}

TEST_CASE("hidden text makes a 4x10 sheet a relative with a directional player", "[skin]") {
    CHECK(sheet_of(flat_tiles({4, 10}, 12)).format().kind == SheetKind::old);
    const Sheet sheet = sheet_of(
        with_hidden_text(flat_tiles({4, 10}, 12), 12, "J\xfcrgen\r\nDIRECTIONAL Player = Yes\r\n"));
    CHECK(sheet.format().kind == SheetKind::relative);
    CHECK(sheet.description().text.front() == "Jürgen");
    CHECK(color_of(sheet, {.role = Role::man, .facing = Direction::up}) == color_at({0, 4}));
    CHECK(color_of(sheet, {.role = Role::man_on_goal, .facing = Direction::left}) ==
          color_at({1, 5}));
    CHECK(color_of(sheet, {.role = Role::man, .facing = Direction::right}) == color_at({3, 4}));
    CHECK(color_of(sheet, {.role = Role::box, .frame = 2}) == color_at({2, 8}));
    CHECK(purpose_of(sheet.format(), {1, 5}) == "player on goal, facing left");
    CHECK(purpose_of(sheet.format(), {2, 8}) == "box, frame 3");
}

TEST_CASE("a piece is layered over its goal and its floor", "[skin]") {
    Image image = flat_tiles({4, 8}, 4);
    image[{0, 4}] = image[{8, 4}] = image[{9, 4}] = {};
    const Image box = sheet_of(image).picture({Role::box_on_goal});
    CHECK(box[{0, 0}] == opaque(color_at(places::floor)));
    CHECK(box[{1, 0}] == opaque(color_at(places::goal)));
    CHECK(box[{2, 0}] == opaque(color_at({2, 1})));
}

TEST_CASE("blank tiles are replaced by their nearest kin", "[skin]") {
    const Sheet sheet =
        sheet_of(without(flat_tiles({4, 6}, 4), 4, {places::wall_top, {3, 4}, {3, 0}}));
    CHECK(color_of(sheet, wall_among("#########")) == color_at(places::wall_cross));
    CHECK(color_of(sheet, {.role = Role::man, .facing = Direction::right}) == color_at({0, 4}));
    CHECK(sheet.sources({Role::invalid_box}) == std::vector<Point>{{2, 0}});
    CHECK(color_of(sheet, {Role::invalid_box}) != color_of(sheet, {Role::box}));
}

TEST_CASE("columns or rows override a shape that misleads", "[skin]") {
    const Image image = flat_tiles({8, 8}, 10);
    CHECK(recognise("a", image).cut == Extent{4, 4});
    CHECK(recognise("a", image, {8, 0}).cut == Extent{8, 8});
    CHECK(recognise("a", image, {0, 8}).cut == Extent{8, 8});
    CHECK(sheet_of(image, {8, 8}).frame_count(Role::box) == 8);
    CHECK_THROWS_AS(recognise("a", image, {7, 8}), Error);
    CHECK_THROWS_AS(recognise("a", image, {4, 5}), Error);
}

TEST_CASE("skins of up to 40 pixels snap to a divisor or a multiple of their size", "[skin]") {
    const auto small = test::skin_of(flat_tiles({4, 8}, 40));
    CHECK(small->fitting_size(9) == 8);
    CHECK(small->fitting_size(7) == 7);
    CHECK(small->fitting_size(3) == 3);
    CHECK(test::skin_of(flat_tiles({4, 8}, 6))->fitting_size(13) == 12);
    CHECK(test::skin_of(flat_tiles({4, 8}, 48))->fitting_size(9) == 9);
}

TEST_CASE("a companion serves its own size and, in pixel art, its multiples", "[skin]") {
    const auto companion = [](int size) {
        return Companion{size, "a@n.png", encode_png(flat_tiles({4, 8}, size))};
    };
    const Skin skin(sheet_of(flat_tiles({4, 8}, 16)), {companion(6), companion(2), companion(3)});
    const auto drawn_for = [&](int size) { return skin.sheet_for(size).format().tile.width; };
    CHECK(drawn_for(2) == 2);
    CHECK(drawn_for(4) == 16);
    CHECK(drawn_for(12) == 6);
    CHECK(drawn_for(48) == 16);
    CHECK(skin.fitting_size(7) == 6);
    CHECK(skin.fitting_size(15) == 12);

    const Skin painting(sheet_of(flat_tiles({4, 8}, 48)), {companion(6), {4, "a@4.png", "BM"}});
    CHECK(painting.sheet_for(12).format().tile.width == 48);
    CHECK(painting.fitting_size(7) == 7);
    CHECK_THROWS_AS(painting.sheet_for(4), Error);
}
