#include "support/catch.h"
#include "support/golden.h"
#include "support/small_levels.h"

using namespace sokotty;
using namespace sokotty::test;
using namespace std::chrono_literals;

namespace {

const std::string solved_room =
    std::string(one_box_room) + "\nSolution\n" + one_box_solution + '\n';

} // namespace

TEST_CASE("replay plays both ways at a chosen speed, and leaves the position alone", "[replay]") {
    ScriptedGame game({.levels = solved_room, .settings = {"view text"}});
    game.keys("Down V Tab");
    game.pass(500ms);
    CHECK(game.shows("Moves 4"));
    game.keys("Space");
    CHECK(game.is_idle());
    check_golden("replay", game.terminal().frame);
    game.keys("Down Backspace");
    game.pass(500ms);
    CHECK(game.shows("Moves 2"));
    game.keys("> >");
    CHECK(game.shows("Moves 6"));
    game.keys("y Esc");
    CHECK(game.terminal().clipboard == one_box_solution);
    CHECK(game.lurd() == "d");
}

TEST_CASE("the replay takes a smaller tile to keep its frame", "[replay]") {
    ScriptedGame game({.levels = solved_room, .settings = {"animation off"}});
    game.keys("V");
    for (int height = 24; height <= 50; ++height) {
        CAPTURE(height);
        game.resize({200, height});
        CHECK(game.shows(" px · fit"));
    }
}

TEST_CASE("playing on from a level's own solution counts as help", "[replay]") {
    ScriptedGame game(still(solved_room));
    game.keys("V End Left Enter Up");
    CHECK(game.shows("with help"));
    CHECK_FALSE(game.ui().game().record().summary().own);
}

TEST_CASE("a drag ends with the screen on which it began", "[replay]") {
    struct Slider final : Screen {
        Slider(Ui& ui, int& uses) : Screen(ui), uses_(&uses) {}
        [[nodiscard]] ActionGroups actions() const override { return {}; }
        [[nodiscard]] KeyLine key_line() override { return {}; }
        void draw(Canvas& canvas) override {
            canvas.on_click(
                canvas.body(), [uses = uses_](ScreenPoint) { ++*uses; }, true);
        }

    private:
        int* uses_;
    };
    int uses = 0;
    ScriptedGame game(still(one_box_room));
    game.ui().open<Slider>(uses);
    game.send(Mouse{.point = {1, 1}});
    game.send(Mouse{.phase = Mouse::Phase::drag, .point = {2, 1}});
    game.keys("Esc");
    game.send(Mouse{.phase = Mouse::Phase::drag, .point = {3, 1}});
    CHECK(uses == 2);
}

TEST_CASE("the solution of an unsolved level waits to be asked for", "[replay]") {
    ScriptedGame game({.levels = "######\n#@$ .#\n######\n\nSolution\nRR\n"});
    game.keys("V");
    CHECK(game.shows("This gives the solution away."));
    game.pass(std::chrono::seconds(5));
    CHECK(game.shows("Moves 0"));
    game.keys("Space");
    game.pass(std::chrono::seconds(5));
    CHECK(game.shows("Moves 2"));
    CHECK_FALSE(game.shows("other"));
}

TEST_CASE("there is no replay without moves", "[replay]") {
    ScriptedGame game(still(one_box_room));
    game.keys("V");
    CHECK(game.shows("nothing to replay"));
}

TEST_CASE("the tree shows forks and ends, goes to them and prunes after a question", "[tree]") {
    ScriptedGame game(still(one_box_room));
    game.keys("Right Right Right Down Right Up < < Up m 2 Home Down T");
    check_golden("tree", game.terminal().frame);
    game.keys("Left Left Down Enter");
    CHECK(game.lurd() == one_box_solution);

    game.keys("T Right Delete n");
    CHECK(game.shows("3 lines"));
    game.keys("Delete y");
    CHECK(game.shows("2 lines"));
    game.keys("Esc ' 2");
    CHECK(game.shows("no bookmark 2"));
    CHECK(game.lurd() == one_box_solution);
}
