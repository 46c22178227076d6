#include "support/catch.h"
#include "support/small_levels.h"

using namespace sokotty;
using namespace sokotty::test;

namespace {

Scale scale_of(ScriptedGame& game) {
    return game.play_screen().board()->layout().scale;
}

} // namespace

TEST_CASE("the side pane, the frame and the key line give way to the board", "[play]") {
    ScriptedGame game(still(hall(20, 12)));
    CHECK(game.shows("on goal"));
    game.resize({50, 24});
    CHECK_FALSE(game.shows("on goal"));
    CHECK(game.shows("╭"));
    game.resize({50, 14});
    CHECK_FALSE(game.shows("╭"));
    CHECK(game.find("Moves 0")->y == 12);
    game.resize({50, 13});
    CHECK(game.find("Moves 0")->y == 12);
    CHECK_FALSE(game.play_screen().board()->layout().scrolls());
    game.resize({10, 2});
    CHECK(game.shows("Needs 20x4"));
    game.keys("Down");
    game.resize({20, 4});
    CHECK(game.shows("Moves 1  Pushes 0"));
    CHECK(game.shows("@"));
}

TEST_CASE("the tile shrinks to keep the frame and the pane, until the pane is hidden", "[play]") {
    ScriptedGame game({.levels = hall(30, 12), .size = {200, 50}});
    CHECK(game.shows("on goal"));
    const int beside_pane = scale_of(game).width;
    game.keys("Tab");
    CHECK_FALSE(game.shows("on goal"));
    CHECK(scale_of(game).width > beside_pane);
}

TEST_CASE("auto-fit goes from tiles to text before it scrolls", "[play]") {
    ScriptedGame game({.levels = hall(20, 11)});
    CHECK(scale_of(game) == Scale::blocks(3));
    CHECK(game.shows("╭"));
    game.resize({60, 24});
    CHECK(scale_of(game) == Scale::blocks(3));
    game.resize({59, 24});
    CHECK(scale_of(game) == Scale::text(2));
    game.resize({39, 24});
    CHECK(scale_of(game) == Scale::text(1));
    game.command("view blocks");
    CHECK(scale_of(game) == Scale::blocks(3));
    CHECK(game.play_screen().board()->layout().scrolls());
}

TEST_CASE("a large level follows the player, pans and has a minimap", "[play]") {
    ScriptedGame game(still(hall(120, 90)));
    const Layout& layout = game.play_screen().board()->layout();
    game.keys("J L");
    CHECK(layout.window.contains(game.cell_of({118, 88})));
    CHECK(game.shows("← 1 box"));
    CHECK(game.terminal().frame.cursor().point == game.cell_of({118, 88}));

    game.keys("z Up Up Up Up Up Up Esc");
    CHECK_FALSE(game.shows("@"));
    game.keys("z z");
    CHECK(game.shows("@"));

    game.click({60, 11});
    CHECK_FALSE(game.shows("@"));
    CHECK(game.lurd().size() == 87 + 117);
}

TEST_CASE("the look keys change the view, the size and the skin, and are remembered", "[play]") {
    const TemporaryFolder home;
    {
        ScriptedGame game({.levels = one_box_room, .home = home.path()});
        const int fitted = scale_of(game).width;
        game.keys("v");
        CHECK(scale_of(game).view == View::text);
        game.keys("-");
        CHECK(game.shows("That is for skins"));
        game.keys("v");
        CHECK(game.shows("#@$   #"));
        game.keys("v - [");
        CHECK(scale_of(game) == Scale::blocks(fitted - 2));
        game.keys("*");
        CHECK(scale_of(game) == Scale::blocks(fitted));
        game.keys("F6");
        game.command("assign 3");
        game.keys("S");
        CHECK_FALSE(game.shows("neon"));
        game.keys("Ctrl+F3 -");
    }
    ScriptedGame game({.levels = one_box_room, .home = home.path()});
    CHECK(game.shows("neon · 7 px"));
    CHECK(game.ui().settings().is_on(Setting::grid));
}

TEST_CASE("a skin that cannot be used leaves the present one", "[play]") {
    ScriptedGame game({.levels = one_box_room});
    put_file(game.home() + "/broken.png", "not a picture");
    for (const char* command : {"skin ", "set skin "}) {
        game.command(command + game.home() + "/broken.png");
        CHECK(game.shows("broken.png"));
        CHECK(game.shows("timber"));
        CHECK(game.ui().settings().text(Setting::skin) == "timber");
    }
}

TEST_CASE("the ruler has the file's numbers however the view is turned", "[play]") {
    ScriptedGame game({.levels = one_box_room, .settings = {"view ascii", "ruler on"}});
    CHECK(game.shows("0123456"));
    CHECK(game.shows("2 #@$   #"));
    game.keys("o");
    CHECK(game.shows("43210"));
    CHECK(game.shows("2 # $ #"));
}
