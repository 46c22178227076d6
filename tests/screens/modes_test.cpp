#include "support/catch.h"
#include "support/small_levels.h"

using namespace sokotty;
using namespace sokotty::test;
using namespace std::chrono_literals;

TEST_CASE("the clock runs from the first move, and not in other screens", "[modes]") {
    ScriptedGame game(still(one_box_room));
    game.command("timelimit 1:00");
    game.pass(30s);
    game.keys("Right");
    game.pass(10s);
    game.keys("R ?");
    game.pass(100s);
    game.keys("Esc Ctrl+Z");
    CHECK(game.shows("0:50 left"));
    game.keys("T");
    CHECK(game.shows("Not while the clock runs"));
    game.pass(2s);
    game.keys("Right Right Right Down Right Up");
    CHECK(game.shows("Time 0:12, your best."));
    CHECK(game.ui().game().record().best_time() == 12s);
    CHECK(game.is_idle());
}

TEST_CASE("pasted moves and earlier lines make no best time", "[modes]") {
    ScriptedGame game(still(one_box_room));
    game.keys("Right Right Right Down Right");
    game.command("timelimit 30");
    SECTION("a paste") {
        game.paste("RRRdr");
    }
    SECTION("an earlier line") {
        game.keys("End");
    }
    game.keys("Up");
    CHECK(game.shows("Solved"));
    CHECK_FALSE(game.ui().game().record().best_time());
}

TEST_CASE("at zero the player may retry or go on untimed", "[modes]") {
    ScriptedGame game(still(one_box_room));
    game.command("timelimit 5");
    game.keys("Right");
    game.pass(6s);
    game.keys("Right");
    CHECK(game.shows("Time is up."));
    SECTION("retry") {
        game.keys("Enter");
        CHECK(game.lurd().empty());
        CHECK(game.shows("0:05 left"));
    }
    SECTION("go on") {
        game.keys("Esc");
        CHECK(game.lurd() == "R");
        CHECK_FALSE(game.shows("left"));
    }
}

TEST_CASE("a dropped connection pauses the clock", "[modes]") {
    const TemporaryFolder home;
    {
        ScriptedGame game({.levels = one_box_room, .home = home.path()});
        game.command("timelimit 2:00");
        game.keys("Right");
        game.pass(20s);
        game.send(Hangup{});
    }
    ScriptedGame game({.levels = one_box_room, .home = home.path()});
    game.pass(5s);
    CHECK(game.shows("1:35 left"));
    CHECK(game.lurd() == "R");
}

TEST_CASE("a run through a set counts each level once", "[modes]") {
    ScriptedGame game(still(std::string("#####\n#@$.#\n#####\n\n") + one_box_room));
    game.command("timelimit 1:00 set");
    game.keys("Right u Right Enter");
    game.pass(61s);
    CHECK(game.shows("Time is up: 1 level in 0:00, your best."));
    game.keys("Enter Right Enter");
    game.pass(7s);
    game.keys("Right Right Right Down Right Up");
    CHECK(game.shows("2 levels in 0:07, your best."));
}

TEST_CASE("a run through a set does not wait for a level that cannot be played", "[modes]") {
    ScriptedGame game(still("#####\n#@$.#\n#####\n\n######\n#@$.@#\n######\n"));
    REQUIRE(game.ui().game().set()->size() == 2);
    game.command("timelimit 1:00 set");
    game.keys("Right");
    CHECK(game.shows("1 level in 0:00, your best."));
}

TEST_CASE("a run that solves nothing has no time to tell", "[modes]") {
    ScriptedGame game(still(one_box_room));
    game.command("timelimit 1:00 set");
    game.keys("Right");
    game.pass(61s);
    CHECK(game.shows("Time is up: no level solved."));
}

TEST_CASE("a time limit must be a time", "[modes]") {
    ScriptedGame game(still(one_box_room));
    for (const std::string time : {"soon", "0", "1:", ":5", "-3", "99:00:00", "99999999999"}) {
        game.command("timelimit " + time);
        CHECK(game.shows("is not a time"));
    }
}

TEST_CASE("a finished reverse game is stored as a forward solution", "[modes]") {
    ScriptedGame game(still(one_box_room));
    game.keys("B");
    CHECK(game.shows("REVERSE"));
    game.click(game.cell_of({5, 2}));
    game.keys("Down H K Left Left Left");
    CHECK(game.shows("Solved"));
    game.keys("B");
    CHECK(game.lurd().empty());
    REQUIRE(game.ui().game().record().solutions().size() == 1);
    CHECK(to_lurd(game.ui().game().record().solutions()[0].moves) == one_box_solution);
}

TEST_CASE("reverse play offers to join a forward line that it meets", "[modes]") {
    ScriptedGame game(still(one_box_room));
    game.keys("Right Right Right B");
    game.command("push 5,1 5,2");
    CHECK(game.shows("This meets your forward play."));
    game.keys("Enter");
    CHECK(game.shows("Solved"));
    CHECK(game.lurd() == one_box_solution);
}

TEST_CASE("numbers are a switch with progress of its own", "[modes]") {
    ScriptedGame game(still("#######\n#.$@$.#\n#######\nboxorder: 1 2\ngoalorder: 2 1\n"));
    game.command("set warnings off"); // With numbers it is lost, and marks would hide them.
    game.keys("Left Right Right");
    CHECK(game.shows("Solved"));
    game.keys("M");
    CHECK(game.shows("(2[1@ [2(1"));
    game.keys("Left Right Right");
    CHECK_FALSE(game.shows("Solved"));
    game.keys("M");
    CHECK(game.shows("Solved"));
}
