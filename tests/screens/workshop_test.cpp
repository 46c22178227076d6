#include "screens/kit/paths.h"
#include "screens/skins/workshop_screen.h"
#include "skin/image_file.h"
#include "support/catch.h"
#include "support/scripted_game.h"
#include "support/skins.h"

using namespace sokotty;
using namespace std::chrono_literals;
using test::color_at;

namespace {

constexpr Pixel red = opaque(rgb(0xff0000));
constexpr Point box{2, 0};

/// The workshop on a skin of flat tiles, at the box.
class Bench : public test::ScriptedGame {
public:
    explicit Bench(Extent cut = {4, 8}) : ScriptedGame({.size = {100, 30}}) {
        ui().open<WorkshopScreen>(ui().look(), ui().game(),
                                  SkinEntry{"mine", add("mine.png", test::flat_tiles(cut, 12))});
        wait_for("Sample");
    }

    [[nodiscard]] std::string path(const std::string& name) const { return home() + '/' + name; }
    std::string add(const std::string& name, const Image& image) const {
        test::put_file(path(name), encode_png(image));
        return path(name);
    }
    /// The skin as it stands.
    Sheet sheet() {
        std::filesystem::remove(path("all.png"));
        command("save-layout " + path("all.png"));
        return test::skin_from(path("all.png"))->sheet();
    }
};

Rgb color_of(const Sheet& sheet, Point place) {
    return sheet.cut_out(place)[{0, 0}].color;
}

} // namespace

TEST_CASE("the workshop tells each tile's role and use, and a click on the board finds it",
          "[workshop]") {
    Bench bench;
    CHECK(bench.shows("12x12 px at 24,0"));
    CHECK(bench.shows("on 2 squares"));
    bench.keys("Down Down Down");
    CHECK(bench.shows("credits or second wall"));
    CHECK(bench.shows("not on this board"));
    const ScreenPoint frame = bench.find("Sample").value_or(ScreenPoint{});
    bench.click({(frame.x + 98) / 2, frame.y + 3});
    CHECK(bench.shows("wall, horizontal"));
}

TEST_CASE("a picture is put into a tile with its options, as one step of undo", "[workshop]") {
    Bench bench;
    Image picture({12, 12}, opaque(rgb(0xff00ff)));
    bench.command("put " + bench.add("picture.png", picture));
    CHECK(bench.shows("key: magenta")); // Its corner suggests it.
    bench.keys("Esc");
    picture[{0, 0}] = red;
    bench.command("put " + bench.add("picture.png", picture));
    bench.keys("k o");
    CHECK(bench.shows("key: magenta"));
    bench.keys("Enter");
    Image expected({12, 12});
    expected[{11, 0}] = red;
    CHECK(bench.sheet().cut_out(box) == expected);
    bench.keys("u");
    CHECK(bench.sheet().image() == test::flat_tiles({4, 8}, 12));
    bench.keys("r O");
    CHECK(bench.sheet().cut_out(box)[{0, 0}] == red);
}

TEST_CASE("a picture that is dropped or unreadable changes nothing", "[workshop]") {
    Bench bench;
    bench.command("put " + bench.add("picture.png", Image({3, 3}, red)));
    bench.keys("Esc");
    test::put_file(bench.path("text.png"), "words");
    bench.command("put " + bench.path("text.png"));
    CHECK(bench.shows("not a PNG"));
    CHECK(bench.sheet().image() == test::flat_tiles({4, 8}, 12));
}

TEST_CASE("frames are added, reordered and removed", "[workshop]") {
    Bench bench;
    bench.keys("j j j j j j n");
    CHECK(bench.shows("box, frame 4"));
    bench.keys("> Left Left Left Left x");
    const Sheet sheet = bench.sheet();
    REQUIRE(sheet.format().cut == Extent{4, 8});
    int column = 0;
    for (const int original : {1, 2, 3, 2})
        CHECK(color_of(sheet, {column++, 6}) == color_at({original, 6}));
}

TEST_CASE("a skin without animations gets them, and is saved for YSokoban", "[workshop]") {
    Bench bench({4, 4});
    bench.keys("n Left Up Up Up Up Up Up y Down Down Down Down Down Down Right P");
    bench.command("w " + bench.path("copy"));
    const Sheet copy = test::skin_from(bench.path("copy.png"))->sheet();
    CHECK(copy.format().kind == SheetKind::standard);
    CHECK(color_of(copy, {1, 6}) == color_at(box));
    CHECK(color_of(copy, {2, 6}) == color_at(places::floor));
}

TEST_CASE("the flip-book's speed and direction are kept for the skin", "[workshop]") {
    Bench bench;
    bench.keys(", , , , , b Space");
    CHECK(bench.shows("200 ms, 5.0 a second"));
    CHECK(bench.ui().settings().is_on(Setting::back_and_forth, "mine"));
    const auto after = [&](std::chrono::milliseconds time) {
        bench.pass(time);
        return bench.terminal().frame;
    };
    const CellBuffer third = after(450ms);
    CHECK(after(200ms) != third);
    CHECK(after(200ms) == third);
}

TEST_CASE("the workshop reads a changed file again, and loses no edit to it", "[workshop]") {
    Bench bench;
    bench.keys("Delete");
    test::put_file(bench.path("mine.png"), "\x89PNG, half written");
    bench.pass(1s);
    CHECK(bench.shows("damaged"));
    bench.add("mine.png", test::flat_tiles({4, 8}, 20));
    bench.pass(1s);
    CHECK(bench.shows("4x8, 20 px"));
    bench.keys("u");
    CHECK(is_clear(bench.sheet().cut_out(box)));
}

TEST_CASE("no file is replaced, and no change is dropped, without a question", "[workshop]") {
    Bench bench;
    const std::string before = test::file_contents(bench.path("mine.png"));
    bench.keys("Delete");
    bench.command("save " + bench.path("mine.png"));
    CHECK(bench.shows("Replace mine.png?"));
    bench.keys("n q");
    CHECK(test::file_contents(bench.path("mine.png")) == before);
    CHECK(bench.shows("not saved"));
    bench.keys("y");
    CHECK(bench.shows("Moves 0"));
    CHECK_FALSE(bench.ui().store().skins().find("mine-unsaved").has_value());
}

TEST_CASE("work that is cut short is kept in the library", "[workshop]") {
    Bench bench;
    bench.keys("Delete");
    bench.ui().handle(Hangup{});
    const SkinEntry kept = bench.ui().store().skins().named("mine-unsaved");
    CHECK(is_clear(test::skin_from(kept.path)->sheet().cut_out(box)));
}

TEST_CASE("a tile is saved as it is or as it is shown, and the sheet at another size",
          "[workshop]") {
    Bench bench;
    const auto extent_of = [&](const std::string& name) {
        return decode_image(name, test::file_contents(bench.path(name))).extent();
    };
    bench.command("save-tile " + bench.path("tile.png"));
    CHECK(extent_of("tile.png") == Extent{12, 12});
    bench.keys("= [ [");
    bench.command("save-shown " + bench.path("small.png"));
    CHECK(extent_of("small.png") == Extent{10, 10});
    bench.command("tile-size 20");
    CHECK(bench.sheet().format().tile == Extent{20, 20});
    CHECK(complete_file(bench.path("ti")) == std::vector{bench.path("tile.png")});
}

TEST_CASE("after a save the workshop watches the copy and its companions", "[workshop]") {
    Bench bench;
    bench.keys(", b");
    bench.command("save " + bench.path("copy"));
    CHECK(bench.ui().settings().number(Setting::frame_delay, "copy") == 160);
    bench.add("mine.png", test::flat_tiles({4, 8}, 14));
    bench.pass(1s);
    CHECK(bench.shows("4x8, 12 px"));
    bench.add("copy.png", test::flat_tiles({4, 8}, 20));
    bench.pass(1s);
    CHECK(bench.shows("4x8, 20 px"));
    bench.add("copy@4.png", test::flat_tiles({4, 8}, 4));
    bench.pass(1s);
    bench.keys("i");
    CHECK(bench.shows("Also drawn for 4 px."));
}

TEST_CASE("a file dropped on the workshop goes into the tile", "[workshop]") {
    Bench bench;
    bench.paste('\'' + bench.add("my box.png", Image({3, 3}, red)) + "' ");
    bench.keys("Enter");
    CHECK(bench.sheet().cut_out(box) == Image({12, 12}, red));
}

TEST_CASE("a new picture of a piece can replace all its frames", "[workshop]") {
    Bench bench;
    bench.command("put " + bench.add("box.png", Image({3, 3}, red)));
    bench.keys("Enter");
    CHECK(bench.shows("F copies this tile"));
    bench.keys("F");
    const Sheet sheet = bench.sheet();
    for (int frame = 0; frame < 4; ++frame) {
        CHECK(color_of(sheet, {frame, 6}) == red.color);
        CHECK(color_of(sheet, {frame, 7}) == color_at({frame, 7}));
    }
}

TEST_CASE("the game takes the workshop's skin once it is saved", "[workshop]") {
    Bench bench;
    bench.keys("Delete Enter");
    CHECK(bench.ui().look().skin_entry().name == "timber");
    bench.command("save-layout " + bench.path("copy"));
    bench.keys("Enter");
    CHECK(is_clear(bench.ui().look().painter().skin().sheet().cut_out(box)));
}
