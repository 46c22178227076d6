#include "app/library/fresh_level.h"

#include "store/library/library.h"
#include "support/catch.h"
#include "support/small_levels.h"

using namespace sokotty;
using namespace sokotty::test;

TEST_CASE("a fresh level opens, can be solved, and is there at the next start", "[generator]") {
    const TemporaryFolder home;
    Level level;
    {
        ScriptedGame game({.home = home.path()});
        game.keys("F 1");
        game.wait_for("Fresh easy level");
        level = game.ui().game().level();
    }
    ScriptedGame game({.settings = {"animation off"}, .home = home.path()});
    CHECK(game.ui().game().level().rows == level.rows);
    game.paste(to_lurd(level.recordings.at(0).moves));
    CHECK(game.shows("Solved"));
}

TEST_CASE("the level of the day bears its date, and is kept once", "[generator]") {
    using namespace std::chrono;
    const Level level = level_of_the_day(sys_days(2027y / March / 4), {}).value();
    CHECK(level.title == "Level of 2027-03-04");

    ScriptedGame game;
    Library& library = game.ui().store().library();
    CHECK(keep_generated(library, level).level == 0);
    CHECK(keep_generated(library, fresh_level(1, Difficulty::easy, {}).value()).level == 1);
    const LevelAddress again = keep_generated(library, level);
    CHECK(again.level == 0);
    CHECK(library.named(again.set)->size() == 2);
}
