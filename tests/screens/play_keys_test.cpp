#include "support/catch.h"
#include "support/golden.h"
#include "support/small_levels.h"

#include <thread>

using namespace sokotty;
using namespace sokotty::test;
using namespace std::chrono_literals;

TEST_CASE("a newcomer is led through the first levels", "[play]") {
    ScriptedGame game;
    CHECK(game.shows("push it onto the goal"));
    CHECK_FALSE(game.shows("Solved"));
    game.keys("Right");
    CHECK(game.shows("Moves 1  Pushes 1  Solved"));
    CHECK(game.shows("Enter next"));
    game.pass(10s);
    CHECK(game.is_idle());
    CHECK(game.shows("Tutorial 1/"));

    game.keys("Enter Right Right Right");
    CHECK(game.shows("That box can never reach a goal. u takes it back."));
    game.keys("u");
    CHECK_FALSE(game.shows("never reach"));
    game.keys("p Home");
    CHECK_FALSE(game.shows("push it onto the goal"));
}

TEST_CASE("the play screen is as it was designed", "[play]") {
    ScriptedGame game(still(two_box_room));
    game.keys("Right m 1 Up u u Down Right End");
    game.click(game.cell_of({4, 2}));
    check_golden("play", game.terminal().frame);
}

TEST_CASE("bumping a wall is no move, and a solved level takes no more", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("Left");
    CHECK(game.shows("Moves 0"));
    game.keys("Right l d j Right w Left Left K");
    CHECK(game.lurd() == one_box_solution);
    game.keys("u");
    CHECK_FALSE(game.shows("Solved"));
    CHECK(game.shows("✓"));
}

TEST_CASE("a run stops before a box, and is undone as one", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("L");
    CHECK(game.lurd().empty());
    game.keys("Down Shift+Right");
    CHECK(game.lurd() == "drrrr");
    game.keys(",");
    CHECK(game.lurd() == "drrr");
    game.keys("End u");
    CHECK(game.lurd() == "d");
}

TEST_CASE("restarting and trying another line lose nothing", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("Right Right Down < ");
    CHECK(game.lurd() == "R");
    game.keys("End R R");
    CHECK(game.lurd().empty());
    game.keys("u");
    CHECK(game.lurd() == "RRd");
    game.keys("m 3 Home , < Up r");
    CHECK(game.shows("Nothing to redo. R restarts"));
    game.keys("' 3");
    CHECK(game.lurd() == "RRd");
    game.keys("' '");
    CHECK(game.lurd() == "u");
}

TEST_CASE("keys follow the turned view, and moves follow the file", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("o Down");
    CHECK(game.lurd() == "R");
    game.keys("O Down Right");
    CHECK(game.lurd() == "RRd");
    game.click(game.cell_of({1, 1}));
    CHECK(game.ui().game().position().player() == game.ui().game().position().board().at(1, 1));
}

TEST_CASE("the next start shows the same position with its history", "[play]") {
    const TemporaryFolder home;
    {
        ScriptedGame game({.home = home.path()});
        game.keys("n Down Right Right u m 1");
        game.send(Hangup{});
    }
    ScriptedGame game({.home = home.path()});
    CHECK(game.shows("Tutorial 2/"));
    CHECK(game.lurd() == "dr");
    game.keys("r");
    CHECK(game.lurd() == "drr");
    game.keys("' 1");
    CHECK(game.lurd() == "dr");
}

TEST_CASE("solving shows the score against the best so far", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.command("play udRRRdrU");
    CHECK(game.shows("Well done"));
    CHECK(game.shows("8/4"));
    game.keys("R");
    game.command("play 3RdrU");
    CHECK(game.shows("2 moves fewer"));
}

TEST_CASE("changing level passes over the bad and the solved", "[play]") {
    ScriptedGame game(still(std::string(one_box_room) + "\n#####\n#@$ #\n#####\n\n" +
                            "#####\n#@$.#\n#####\n\n" + two_box_room));
    game.keys("n");
    CHECK(game.shows("Test 3/4"));
    game.keys("Right p N");
    CHECK(game.shows("Test 4/4"));
    game.keys("n");
    CHECK(game.shows("This is the last level."));
    game.command("2");
    CHECK(game.shows("level 2:"));
    CHECK(game.shows("Test 4/4"));
    game.command("9");
    CHECK(game.shows("from 1 to 4"));
}

TEST_CASE("moves and levels go through the clipboard", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.paste("2R\n");
    game.keys("y");
    CHECK(game.terminal().clipboard == "RR");
    game.paste("uuuu");
    CHECK(game.shows("Nothing was played"));
    CHECK(game.lurd() == "RR");
    game.paste(one_box_solution);
    CHECK(game.shows("Solved"));

    game.command("copy position");
    CHECK(game.terminal().clipboard.find("#    *#\n#    @#") != std::string::npos);
    game.command("copied");
    CHECK(game.shows("#    *#"));
    CHECK_FALSE(game.terminal().reports_mouse);
    game.keys("Esc");
    CHECK(game.terminal().reports_mouse);

    game.paste(two_box_room);
    CHECK(game.shows("Pasted 1/1"));
    game.paste("quit");
    CHECK_FALSE(game.ui().has_ended());
}

TEST_CASE("a fresh level is made in the background and kept", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("F 4 Esc");
    CHECK_FALSE(game.shows("Making"));
    for (const char* heading : {"Generated 1/1", "Generated 2/2"}) {
        game.keys("F 1");
        game.wait_for(heading);
    }
    game.paste(to_lurd(game.ui().game().level().recordings.at(0).moves));
    CHECK(game.shows("Solved"));
}

TEST_CASE("what a newcomer sees is explained where it appears", "[play]") {
    ScriptedGame game;
    CHECK(game.shows("moves/pushes"));
    game.command("4");
    game.keys("Right");
    CHECK_FALSE(game.shows("Only one box"));
    game.keys("Right");
    CHECK(game.shows("Only one box can be pushed at a time."));

    game.paste(two_box_room);
    CHECK_FALSE(game.shows("moves/pushes"));
    game.keys("Right Right");
    CHECK_FALSE(game.shows("Only one box"));
    game.keys("R");
    game.click(game.cell_of({2, 2}));
    CHECK(game.shows("× loses the box"));
    game.keys("f");
    CHECK(game.shows("faint ones lose the box"));
    game.keys("Esc");
    game.command("set warnings off");
    game.click(game.cell_of({2, 2}));
    CHECK_FALSE(game.shows("loses the box"));
}

TEST_CASE("a request says what came of it", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("O");
    CHECK(game.shows("Shown mirrored."));
    game.keys("O m 1");
    game.command("unmark 1");
    CHECK(game.shows("Bookmark 1 is removed."));

    game.paste(one_box_solution);
    for (const char* request : {"pick", "target", "walk", "walk 1,1", "push 5,1 4,1", "hint"}) {
        INFO(request);
        game.command(request);
        CHECK(game.shows("This is solved already. Enter goes on, R starts again."));
    }
}

TEST_CASE("a replay without a frame names the solution that it changes to", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.paste(one_box_solution);
    game.command("set view ascii");
    game.keys("R Down V Tab");
    CHECK(game.shows("Your present line · 1 move, 0 pushes"));
}

TEST_CASE("a key that does nothing says so, and a capital asks about Caps Lock", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("F12");
    CHECK(game.shows("F12 does nothing here. ? lists the keys."));
    game.keys("W");
    CHECK(game.shows("W does nothing here. Is Caps Lock on?"));
    for (const char* key : {"u", ",", "<", "R"}) {
        game.keys(key);
        CHECK(game.shows("This is the start of the level."));
    }
    game.keys(">");
    CHECK(game.shows("Nothing to redo."));
}

TEST_CASE("the keypad's digits move, and so do letters on other layouts", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.type("6248");
    CHECK(game.lurd() == "Rdlu");
    game.type("цыг"); // At the places of w, s and u.
    CHECK(game.lurd() == "Rdluu");
    game.type("σ");
    CHECK(game.lurd() == "Rdluud");
    game.command("mark цель");
    CHECK(game.shows("Bookmark цель"));
}

TEST_CASE("long work holds input back, and Esc, Ctrl+C or a hang-up stop it", "[play][threads]") {
    ScriptedGame game(still(one_box_room));
    const Event interruption =
        GENERATE(Event{Key{KeyCode::escape}}, Event{Hangup{}}, Event{parse_keys("Ctrl+C").front()});
    game.terminal().arrivals = {Key{KeyCode::right}, interruption, Key{KeyCode::down}, Hangup{}};
    const auto until_stopped = [](const std::stop_token& stop) {
        while (!stop.stop_requested())
            std::this_thread::yield();
    };
    CHECK_THROWS_WITH(game.ui().wait_for("Thinking", until_stopped), "Stopped.");
    CHECK(game.ui().run_to_end() == Ending::left);
    const Key* key = std::get_if<Key>(&interruption);
    CHECK(game.lurd() == (key != nullptr && key->code == KeyCode::escape ? "d" : ""));
}

TEST_CASE("clicks on a large board, which are searched on a thread, play as any other",
          "[play][threads]") {
    ScriptedGame game(still(hall(60, 60)));
    game.click(game.cell_of({2, 2}));
    game.click(game.cell_of({5, 2}));
    CHECK(game.lurd() == "dRRR");
}
