#include "render/blocks.h"
#include "render/sample.h"
#include "support/catch.h"
#include "support/skins.h"

using namespace sokotty;
using test::color_at;

namespace {

constexpr Point floor_square{4, 1};
constexpr Point box_square{3, 2};
constexpr Point goal_square{6, 2};

BlockPainter flat_painter(BlockLook look = {}) {
    look.enhance = false;
    return {test::skin_of(test::flat_tiles({4, 8}, 12)), look};
}

Layout whole(const Scene& scene, int size) {
    const Scale scale = Scale::blocks(size);
    const ScreenSize cells = scale.size_of(scene.spots.extent());
    return {scale, scene.spots.extent(), {0, 0, cells.width, cells.height}, {}};
}

CellBuffer drawn(BlockPainter& painter, const Scene& scene, int size) {
    const Layout layout = whole(scene, size);
    CellBuffer buffer({layout.window.width, layout.window.height});
    painter.draw(buffer, scene, layout);
    return buffer;
}

std::string characters_on(const CellBuffer& buffer, Rect area) {
    std::string text;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (const char32_t glyph = buffer.at({x, y}).glyph; glyph > U' ' && glyph < 0x80)
                text += static_cast<char>(glyph);
    return text;
}

/// Whether someone who sees no hue would notice: another glyph, or another lightness.
bool differ_in_grey(const CellBuffer& a, const CellBuffer& b) {
    const auto far_apart = [](Color first, Color second) {
        return first.is_direct() && second.is_direct() &&
               std::abs(to_oklab(first.direct()).lightness - to_oklab(second.direct()).lightness) >
                   0.06F;
    };
    for (int y = 0; y < a.size().height; ++y)
        for (int x = 0; x < a.size().width; ++x) {
            const Cell& one = a.at({x, y});
            const Cell& other = b.at({x, y});
            if (one.glyph != other.glyph ||
                far_apart(one.style.foreground, other.style.foreground) ||
                far_apart(one.style.background, other.style.background))
                return true;
        }
    return false;
}

/// The plain scene, the cursor, and each of `marks` on `square`.
std::vector<CellBuffer> variants(BlockPainter& painter, int size, Point square,
                                 const std::vector<Mark>& marks) {
    Scene scene = sample_scene();
    std::vector<CellBuffer> pictures{drawn(painter, scene, size)};
    for (const Mark mark : marks) {
        scene.spots[square].mark = mark;
        pictures.push_back(drawn(painter, scene, size));
    }
    scene.spots[square].cursor = true;
    pictures.push_back(drawn(painter, scene, size));
    return pictures;
}

void check_all_differ(const std::vector<CellBuffer>& pictures) {
    for (std::size_t first = 0; first < pictures.size(); ++first)
        for (std::size_t second = 0; second < first; ++second) {
            INFO(std::to_string(first) + " and " + std::to_string(second));
            CHECK(differ_in_grey(pictures[first], pictures[second]));
        }
}

} // namespace

TEST_CASE("with an odd tile size two squares share a cell", "[blocks]") {
    BlockPainter painter = flat_painter();
    const CellBuffer buffer = drawn(painter, sample_scene(), 3);
    const Cell& shared = buffer.at({2 * 3, 4});
    CHECK(shared.glyph == U'▀');
    CHECK(shared.style.foreground == Color(color_at(standard_place(Role::man))));
    CHECK(shared.style.background == Color(color_at(standard_place(Role::box))));
}

TEST_CASE("the outside is the terminal's background unless the skin draws it", "[blocks]") {
    BlockPainter drawing = flat_painter();
    CHECK(drawn(drawing, sample_scene(), 3).at({0, 0}).style.foreground ==
          Color(color_at(places::outside)));
    BlockPainter old(test::skin_of(test::flat_tiles({4, 10}, 12)), {});
    const CellBuffer buffer = drawn(old, sample_scene(), 3);
    CHECK(buffer.at({0, 0}) == Cell{});
    CHECK(buffer.at({0, 1}).glyph == U'▄');
    CHECK(buffer.at({0, 1}).style.background.is_default());
}

TEST_CASE("a scrolled board shows the same cells, and none outside its window", "[blocks]") {
    BlockPainter painter = flat_painter();
    Scene scene = sample_scene();
    scene.spots[box_square].mark = Mark::selected;
    scene.spots[goal_square].label = {'a', 's'};
    for (const int size : {2, 3, 5, 8}) {
        const CellBuffer all = drawn(painter, scene, size);
        for (int shift = 0; shift < 7 * size; ++shift) {
            const Layout layout{Scale::blocks(size),
                                scene.spots.extent(),
                                {1, 1, 4, 3},
                                {1 - shift, 1 - shift / 3}};
            CellBuffer expected({6, 5});
            for_each_point({4, 3}, [&](Point at) {
                if (const ScreenPoint from{at.col + shift, at.row + shift / 3};
                    all.bounds().contains(from))
                    expected.put({at.col + 1, at.row + 1}, all.at(from));
            });
            CellBuffer buffer({6, 5});
            painter.draw(buffer, scene, layout);
            CHECK(buffer == expected);
        }
    }
}

TEST_CASE("marks differ from each other without their hues", "[blocks]") {
    for (const char* name : {"timber", "paper"})
        for (const ColorDepth depth :
             {ColorDepth::truecolor, ColorDepth::ansi256, ColorDepth::ansi16})
            for (const int size : {3, 4, 8, 12}) {
                INFO(std::string(name) + " at " + std::to_string(size));
                BlockPainter painter(test::bundled_skin(name), {.depth = depth});
                check_all_differ(variants(painter, size, floor_square,
                                          {Mark::dead_square, Mark::reachable, Mark::fatal,
                                           Mark::refused, Mark::region, Mark::candidate}));
                check_all_differ(variants(
                    painter, size, box_square,
                    {Mark::candidate, Mark::refused, Mark::lost, Mark::region, Mark::selected}));
            }
}

TEST_CASE("an arrow is unbroken from its box to its head, at any size", "[blocks]") {
    BlockPainter painter(test::bundled_skin("timber"), {});
    Scene scene = sample_scene();
    add_arrow(scene, {box_square, {4, 2}, {5, 2}});
    for (const int size : {3, 4, 5, 8}) {
        INFO(size);
        const CellBuffer plain = drawn(painter, sample_scene(), size);
        const CellBuffer pointed = drawn(painter, scene, size);
        for (int x = 3 * size + size / 2; x < 5 * size + size / 2; ++x) {
            bool is_drawn = false;
            for (int y = 0; y < plain.size().height; ++y)
                is_drawn = is_drawn || plain.at({x, y}) != pointed.at({x, y});
            CHECK(is_drawn);
        }
    }
}

TEST_CASE("labels and tags are written within their squares", "[blocks]") {
    BlockPainter painter = flat_painter();
    Scene scene = sample_scene();
    scene.spots[floor_square].label = {'a', 's'};
    scene.spots[box_square].plot.box_tag = 7;
    scene.spots[goal_square].plot = {Ground::floor, Piece::box, true, 1, 2};
    for (int size = 2; size <= 9; ++size) {
        const CellBuffer buffer = drawn(painter, scene, size);
        const Layout layout = whole(scene, size);
        CHECK(characters_on(buffer, layout.cells_of(floor_square)) == "as");
        CHECK(characters_on(buffer, layout.cells_of(box_square)) == "7");
        CHECK(characters_on(buffer, layout.cells_of(goal_square)) == "12");
    }
    CHECK(tile_at(scene, goal_square, AlternativeWall::off).role == Role::box);
}

TEST_CASE("the label of a fatal target differs from the others without its hue", "[blocks]") {
    BlockPainter painter = flat_painter();
    Scene safe = sample_scene();
    safe.spots[floor_square].label = {'a'};
    Scene fatal = safe;
    fatal.spots[floor_square].mark = Mark::fatal;
    for (int size = 2; size <= 6; ++size) {
        const CellBuffer buffer = drawn(painter, fatal, size);
        CHECK(characters_on(buffer, whole(fatal, size).cells_of(floor_square)) == "a");
        CHECK(differ_in_grey(buffer, drawn(painter, safe, size)));
    }
}

TEST_CASE("a refused box shows the invalid tile, and an animated one its frame", "[blocks]") {
    BlockPainter painter = flat_painter();
    Scene scene = sample_scene();
    const auto box_color = [&] { return painter.picture(scene, 4)[{3 * 4, 2 * 4}].color; };
    scene.spots[box_square].mark = Mark::refused;
    CHECK(box_color() == color_at(standard_place(Role::invalid_box)));
    scene.spots[box_square].mark = Mark::selected;
    scene.spots[box_square].animated = true;
    scene.frame = 6;
    CHECK(box_color() == color_at({2, 6}));
}

TEST_CASE("the alternative wall replaces the border or the inner walls", "[blocks]") {
    const Scene scene = sample_scene();
    constexpr Point border{7, 1};
    constexpr Point island{4, 3};
    CHECK(tile_at(scene, {8, 1}, AlternativeWall::border).role == Role::alternative_wall);
    CHECK(tile_at(scene, island, AlternativeWall::border).role == Role::wall);
    CHECK(tile_at(scene, {8, 1}, AlternativeWall::internal).role == Role::wall);
    CHECK(tile_at(scene, island, AlternativeWall::internal).role == Role::alternative_wall);
    CHECK(tile_at(scene, border, AlternativeWall::off).role == Role::wall);
}
