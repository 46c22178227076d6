#include "core/rng.h"
#include "support/catch.h"
#include "support/small_levels.h"

using namespace sokotty;
using namespace sokotty::test;
using namespace std::chrono_literals;

namespace {

void drag(ScriptedGame& game, Point from, Point to) {
    game.send(Mouse{Mouse::Button::left, Mouse::Phase::press, game.cell_of(from)});
    game.send(Mouse{Mouse::Button::left, Mouse::Phase::drag, game.cell_of(to)});
}

void let_go(ScriptedGame& game, Point square) {
    game.send(Mouse{Mouse::Button::left, Mouse::Phase::release, game.cell_of(square)});
}

} // namespace

TEST_CASE("every way of pointing gives the same moves", "[play]") {
    ScriptedGame game(still(one_box_room));
    SECTION("two clicks") {
        game.click(game.cell_of({2, 2}));
        CHECK(game.shows("PUSH"));
        game.click(game.cell_of({5, 1}));
    }
    SECTION("a drag") {
        drag(game, {2, 2}, {5, 1});
        CHECK(game.shows("to 5,1: 6 moves, 4 pushes"));
        let_go(game, {5, 1});
    }
    SECTION("two right clicks") {
        game.click(game.cell_of({5, 1}), Mouse::Button::right);
        game.click(game.cell_of({5, 1}), Mouse::Button::right);
    }
    SECTION("labels, box first") {
        game.keys("f a a");
    }
    SECTION("labels, goal first") {
        game.keys("t a a");
    }
    SECTION("arrows among the labels") {
        game.keys("f Right Enter Backspace a Up Right Right Right Enter");
    }
    SECTION("squares by number") {
        game.command("push 2,2 5,1");
    }
    CHECK(game.lurd() == one_box_solution);
    game.keys("u");
    CHECK(game.lurd().empty());
}

TEST_CASE("every cell of a square is a hit, in every view", "[play]") {
    for (const char* look : {"view ascii", "view text", "tile 3", "tile 4", "tile 5"}) {
        INFO(look);
        ScriptedGame game({.levels = one_box_room, .settings = {look, "animation off"}});
        const Rect cells = game.play_screen().board()->layout().cells_of({3, 3});
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                game.click({x, y});
                CHECK(game.lurd() == "drr");
                game.keys("u");
            }
        }
    }
}

TEST_CASE("a selection ends without a move", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.click(game.cell_of({2, 2}));
    SECTION("on the same box") {
        game.click(game.cell_of({2, 2}));
    }
    SECTION("on a wall") {
        game.click(game.cell_of({0, 0}));
    }
    SECTION("in the margin") {
        game.click({2, 2});
    }
    SECTION("on Esc") {
        game.keys("Esc");
    }
    CHECK_FALSE(game.shows("PUSH"));
    CHECK(game.lurd().empty());
}

TEST_CASE("a choice that cannot be met says why and changes nothing", "[play]") {
    ScriptedGame game(still("########\n#@$ #$.#\n#  .   #\n########\n"));
    game.click(game.cell_of({5, 1}));
    CHECK(game.shows("That box is hemmed in"));
    game.click(game.cell_of({2, 1}));
    game.click(game.cell_of({3, 2}));
    CHECK(game.shows("That box cannot get there"));
    CHECK(game.shows("PUSH"));
    drag(game, {2, 1}, {5, 2});
    let_go(game, {5, 2});
    CHECK(game.shows("PUSH"));
    CHECK(game.lurd().empty());
}

TEST_CASE("going through a box is a setting", "[play]") {
    ScriptedGame game(still("########\n###    #\n#@*    #\n###    #\n########\n"));
    game.click(game.cell_of({6, 1}));
    CHECK(game.shows("You cannot walk there"));
    game.command("set go_through on");
    game.click(game.cell_of({6, 1}));
    const Position& position = game.ui().game().position();
    CHECK(position.player() == position.board().at(6, 1));
    CHECK(position.boxes() == position.board().start_boxes());
}

TEST_CASE("a route is shown step by step, and any input jumps to its end", "[play]") {
    ScriptedGame game({.levels = hall(20, 8), .settings = {"view text"}});
    game.click(game.cell_of({18, 1}));
    CHECK(game.lurd().size() == 17);
    CHECK(game.shows("Moves 1 "));
    game.pass(150ms);
    CHECK(game.shows("Moves 6 "));
    game.keys("Down");
    CHECK(game.shows("Moves 18 "));
    CHECK(game.is_idle());
}

TEST_CASE("the wheel undoes and redoes, and the key line takes clicks", "[play]") {
    ScriptedGame game(still(one_box_room));
    game.keys("Right Right");
    game.send(Mouse{Mouse::Button::wheel_up});
    CHECK(game.lurd() == "R");
    game.send(Mouse{Mouse::Button::wheel_down});
    game.click_on("u undo");
    CHECK(game.lurd() == "R");
    game.click_on("◉");
    game.click_on("●");
    CHECK(game.lurd().empty());
}

TEST_CASE("the result of input does not depend on how fast it came", "[play]") {
    const std::vector<Key> keys = parse_keys("Left Right Up Down L J H K u r f a g s Esc z o ] v");
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        INFO("seed " << seed);
        const Script script{.levels = hall(60, 40), .size = {50, 16}};
        ScriptedGame slow(script);
        ScriptedGame fast(script);
        Rng rng(seed);
        for (int count = 0; count < 120; ++count) {
            const ScreenPoint point{static_cast<int>(rng.below(50)),
                                    static_cast<int>(rng.below(14))};
            std::vector<Event> events{keys[rng.below(keys.size())]};
            if (rng.below(3) == 0)
                events = {Mouse{.point = point},
                          Mouse{.phase = Mouse::Phase::release, .point = point}};
            for (const Event& event : events) {
                slow.send(event);
                slow.pass(70ms);
                fast.ui().handle(event);
            }
        }
        CHECK_FALSE(slow.lurd().empty());
        CHECK(fast.lurd() == slow.lurd());
    }
}
