#include "screens/skins/gallery_screen.h"
#include "skin/image_file.h"
#include "support/catch.h"
#include "support/scripted_game.h"
#include "support/skins.h"

using namespace sokotty;
using namespace std::chrono_literals;
using test::ScriptedGame;

namespace {

/// A gallery on a folder with a skin of each layout, and a file that is none.
struct FolderGallery {
    FolderGallery() {
        test::put_file(folder.path() / "a-new.png", encode_png(test::flat_tiles({4, 8}, 12)));
        test::put_file(folder.path() / "b-broken.png", "BM, and no more");
        test::put_file(folder.path() / "c-old.png", encode_png(test::flat_tiles({4, 10}, 12)));
        test::put_file(folder.path() / "d-square.png", encode_png(test::flat_tiles({8, 8}, 10)));
        const std::vector<SkinEntry> skins = skins_in(folder.path());
        game.ui().open<GalleryScreen>(game.ui().look(), game.ui().game(), skins, skins.front());
        game.keys("Home");
    }

    test::TemporaryFolder folder;
    ScriptedGame game{{.settings = {"enhance off"}}};
};

bool shows_color(ScriptedGame& game, Rgb color) {
    const CellBuffer& frame = game.terminal().frame;
    bool found = false;
    for_each_point({frame.size().width, frame.size().height}, [&](Point at) {
        found |= frame.at({at.col, at.row}).style.background == Color(color);
    });
    return found;
}

const std::string& setting(ScriptedGame& game, Setting which) {
    return game.ui().settings().text(which);
}

} // namespace

TEST_CASE("Esc leaves the gallery with the old skin and size, and Enter with the new",
          "[gallery]") {
    ScriptedGame game;
    game.keys("G");
    game.wait_for("contrast: good");
    game.keys("Home [ Esc");
    CHECK(game.shows("Moves 0"));
    CHECK(setting(game, Setting::skin) == "timber");
    CHECK(game.ui().settings().number(Setting::tile) == 0);

    game.keys("G Home = [ Enter");
    CHECK(game.shows("Moves 0"));
    CHECK(setting(game, Setting::skin) == "atelier");
    CHECK(game.ui().settings().number(Setting::tile) == 47);
}

TEST_CASE("the preview follows the cursor", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.wait_for("4x8, 12 px, 4 frames");
    CHECK(shows_color(game, test::color_at(places::wall_horizontal)));
    game.keys("S S");
    game.wait_for("old 4x10, 12 px");
    CHECK(shows_color(game, test::color_at({1, 5})));
}

TEST_CASE("a file that is no skin stays listed with its reason, and cannot be used", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.keys("Down");
    game.wait_for("! the picture is damaged");
    game.keys("Enter F4");
    CHECK(game.shows("b-broken"));
    CHECK(setting(game, Setting::skin) == "timber");
    CHECK(setting(game, Setting::slot4) == "paper");
}

TEST_CASE("a function key in the gallery takes the skin, and brings it back in play", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.keys("F7");
    CHECK(game.shows("F7 is now a-new."));
    CHECK(setting(game, Setting::skin) == "timber");
    game.keys("Esc F7");
    CHECK(game.ui().look().skin_entry().name == "a-new");
}

TEST_CASE("the gallery searches by name and filters by kind", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.type("/OLD");
    game.keys("Enter");
    CHECK(game.shows("1/1"));
    game.keys("Esc");
    CHECK(game.shows("3/4"));
    game.keys("f f");
    game.wait_for("/2 ");
    CHECK_FALSE(game.shows("d-square"));
    game.type("/zz");
    game.keys("Enter Enter");
    CHECK(game.shows("No skin matches."));
}

TEST_CASE("the gallery can be told a skin's columns and rows", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.keys("End");
    game.wait_for("4x4, 20 px");
    game.command("cut 8x8");
    game.wait_for("8x8, 10 px, 8 frames");
    game.keys("Enter");
    CHECK(game.ui().look().painter().skin().format().cut == Extent{8, 8});
}

TEST_CASE("a previewed skin plays its animations for a while, and then rests", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.wait_for("4 frames");
    game.pass(600ms);
    CHECK(shows_color(game, test::color_at({1, 6})));
    game.pass(5s);
    CHECK(game.is_idle());
    CHECK(shows_color(game, test::color_at(standard_place(Role::box))));
}

TEST_CASE("the gallery copies a skin into the library, and tells all about it", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.keys("I");
    CHECK(game.ui().store().skins().find("a-new").has_value());
    game.keys("i");
    CHECK(game.shows("Walls are split at 6,6."));
}

TEST_CASE("the gallery and the workshop draw in any window, with or without colour", "[gallery]") {
    for (const Abilities abilities :
         {Abilities{}, Abilities{ColorDepth::ansi16, true}, Abilities{ColorDepth::none, false}}) {
        ScriptedGame game({.abilities = abilities});
        game.keys("G");
        game.wait_for("4x8");
        for (const char* keys : {"Tab", "Tab", "E", "Tab z z"}) {
            game.keys(keys);
            for (const ScreenSize size : {ScreenSize{20, 4}, {44, 9}, {50, 17}, {131, 41}}) {
                game.resize(size);
                INFO(game.text());
                CHECK(game.shows("timber"));
            }
        }
    }
}

TEST_CASE("the sheet page shows every tile, also of a tall sheet in a low window", "[gallery]") {
    FolderGallery gallery;
    ScriptedGame& game = gallery.game;
    game.keys("Down Down Tab Tab");
    game.wait_for("old 4x10");
    for_each_point({4, 10}, [&](Point place) { CHECK(shows_color(game, test::color_at(place))); });
}
