#include "formats/write.h"
#include "support/catch.h"
#include "support/golden.h"
#include "support/saved.h"
#include "support/scripted_game.h"
#include "support/web_server.h"

#include <sys/stat.h>

using namespace sokotty;
using test::ScriptedGame;

namespace {

const std::string four_levels = R"(
Porch

#####
#@$.#
#####

Solution
R

Hall

######
#@$ .#
######

Cellar

######
#@$$.#
######

Attic

#######
#@ $ .#
#######
)";

std::string corridors(std::size_t count) {
    Collection collection{.title = "Long Ways"};
    for (std::size_t length = 1; length <= count; ++length)
        collection.levels.push_back(test::corridor(length));
    return write_levels(collection);
}

void import_corridors(ScriptedGame& game, std::size_t count) {
    test::put_file(game.home() + "/ways.sok", corridors(count));
    game.command("import " + game.home() + "/ways.sok");
    game.wait_for("See Long Ways");
}

} // namespace

TEST_CASE("the browser opens on the level in play, in a set that is not in the library",
          "[browser]") {
    ScriptedGame game({.levels = four_levels});
    game.keys("Right n Right b");
    CHECK(game.shows("▸Test"));
    CHECK(game.shows("1/4"));
    CHECK(game.shows("★ 1/1"));
    CHECK(game.shows("1 Porch"));
    CHECK(game.shows("◐ move 1"));
    CHECK(game.shows("Hall · 6×3 · 1 box"));
    CHECK(game.is_idle());

    game.keys("Tab Down");
    CHECK(game.shows("─ Tutorial ─"));
    game.keys("Up Enter End Enter");
    CHECK(game.ui().is_alone());
    CHECK(game.ui().game().level().title == "Attic");
}

TEST_CASE("the browser's levels look as they should", "[browser]") {
    ScriptedGame game({.levels = four_levels, .size = {56, 16}});
    game.keys("Right n Right b End");
    test::check_golden("browser", game.terminal().frame);
}

TEST_CASE("a bad level is listed with its cause, and cannot be opened", "[browser]") {
    ScriptedGame game({.levels = four_levels});
    const std::string cause = game.ui().game().set()->level(2).problem;
    game.keys("b Right Right");
    CHECK(game.shows("! bad"));
    CHECK(game.shows("Cellar: " + cause.substr(0, 20)));
    game.keys("Enter V X");
    CHECK(game.shows("Collections"));
    game.keys("i");
    CHECK(game.shows("Unplayable"));
    CHECK(game.ui().game().index() == 0);
}

TEST_CASE("filters narrow the browser, and Esc lifts them before it leaves", "[browser]") {
    ScriptedGame game({.levels = four_levels});
    game.keys("Right b / a t Enter");
    CHECK(game.shows("1-1 of 1"));
    CHECK(game.shows("Attic ·"));
    game.keys("Esc");
    CHECK(game.shows("1-4 of 4"));
    CHECK(game.shows("Attic ·"));
    game.keys("f");
    CHECK(game.shows("unsolved · by number"));
    CHECK(game.shows("1-2 of 2"));
    game.keys("f Enter");
    CHECK(game.shows("No level matches"));
    game.keys("Esc Home N");
    CHECK(game.shows("Hall ·"));
    game.keys("N");
    CHECK(game.shows("Attic ·"));
    game.keys("Tab / t u t Enter");
    CHECK(game.shows("─ Tutorial ─"));
    CHECK_FALSE(game.shows("Test"));
    game.keys("Esc Esc");
    CHECK(game.ui().is_alone());
}

TEST_CASE("a click chooses a level and a second one plays it", "[browser]") {
    ScriptedGame game({.levels = four_levels});
    game.keys("b");
    game.click_on("4 Attic");
    CHECK(game.shows("Attic ·"));
    game.click_on("by number");
    CHECK(game.shows("by title"));
    game.click_on("4 Attic");
    CHECK(game.ui().is_alone());
    CHECK(game.ui().game().index() == 3);
}

TEST_CASE("the browser copies, replays and resets the chosen level", "[browser]") {
    ScriptedGame game({.levels = four_levels});
    game.keys("Right b Y");
    CHECK(game.terminal().clipboard.find("#@$.#") != std::string::npos);
    game.keys("V");
    CHECK(game.shows("Your solution"));
    game.keys("Esc X n");
    CHECK(game.shows("★ 1/1"));
    game.keys("X y");
    CHECK_FALSE(game.shows("★ 1/1"));
    CHECK(game.shows("0/4"));
    CHECK(game.lurd().empty());
}

TEST_CASE("a file is imported by a completed path, renamed and removed", "[browser]") {
    ScriptedGame game;
    test::put_file(game.home() + "/ways.sok", corridors(3));
    game.keys("b");
    game.click_on("+ import");
    game.type(game.home() + "/wa");
    game.keys("Tab Enter");
    game.wait_for("Added 3 levels");
    game.keys("Enter Right b r Ctrl+U");
    game.type("Mine");
    game.keys("Enter");
    CHECK(game.shows("▸Mine"));
    CHECK(game.ui().game().heading().starts_with("Mine 1/3"));

    game.keys("Delete n");
    CHECK(game.shows("▸Mine"));
    game.keys("Delete y");
    CHECK(game.ui().store().library().find("Mine") == nullptr);
    CHECK(game.ui().game().set()->name() == "Tutorial");
    import_corridors(game, 3);
    CHECK(game.shows("✓ 1/1"));
}

TEST_CASE("an import that extends the collection in play shows the new levels", "[browser]") {
    ScriptedGame game;
    game.keys("b");
    import_corridors(game, 2);
    game.keys("Enter b");
    import_corridors(game, 3);
    CHECK(game.shows("1-3 of 3"));
    CHECK(game.ui().game().set()->size() == 3);
}

TEST_CASE("a bundled collection is neither renamed nor removed", "[browser]") {
    ScriptedGame game;
    game.keys("b Delete");
    CHECK(game.shows("can be removed"));
    game.keys("r");
    CHECK(game.shows("can be renamed"));
}

TEST_CASE("a download runs behind the browser, and Esc stops it", "[browser]") {
    const test::WebServer server{
        {"/slow.sok", {.body = corridors(2), .ending = test::Page::Ending::stalls}},
        {"/ways.sok", {corridors(2)}}};
    ScriptedGame game({.levels = four_levels});
    game.keys("b");
    game.command("import " + server.url("/slow.sok"));
    game.wait_for("Downloading");
    game.keys("Right");
    CHECK(game.shows("Hall ·"));
    game.keys("Enter");
    CHECK(game.shows("still running"));
    game.keys("Esc");
    CHECK(game.shows("nothing was added"));
    game.command("import " + server.url("/ways.sok"));
    game.wait_for("Added 2 levels");
}

TEST_CASE("a failed import tells its cause", "[browser]") {
    ScriptedGame game({.size = {200, 24}});
    game.keys("b");
    game.command("import " + game.home() + "/missing.sok");
    game.wait_for("Import failed");
    CHECK(game.shows("missing.sok: "));
    game.keys("Esc");
    CHECK(game.shows("Collections"));
    CHECK_FALSE(game.shows("Import failed"));

    REQUIRE(mkfifo((game.home() + "/pipe").c_str(), S_IRWXU) == 0);
    game.command("import " + game.home() + "/pipe");
    CHECK(game.shows("not a file or a folder"));
}

TEST_CASE("a player who may not import is not offered it", "[browser]") {
    ScriptedGame game({.permit = [](const ActionGroup&, const Action& action) {
        return action.name != "import";
    }});
    game.keys("b Tab +");
    CHECK(game.shows("Collections"));
    CHECK_FALSE(game.shows("import"));
    CHECK_FALSE(game.shows("URL"));
}

TEST_CASE("the chosen level stays in view in a window of any size", "[browser]") {
    ScriptedGame game;
    game.keys("b");
    import_corridors(game, 77);
    game.keys("End");
    for (const int width : {20, 27, 69, 70, 80, 200}) {
        for (const int height : {4, 7, 8, 10, 24, 50}) {
            game.resize({width, height});
            game.keys("Tab Tab");
            INFO(game.text());
            CHECK((game.shows("▸77") || game.shows(" 77 ") || game.shows("┃77")));
            CHECK((game.shows("▸77") || game.shows("┃")));
        }
    }
}
