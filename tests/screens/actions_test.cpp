#include "cells/text.h"
#include "core/rng.h"
#include "screens/action_table.h"
#include "support/catch.h"
#include "support/small_levels.h"

#include <set>

using namespace sokotty;
using namespace sokotty::test;
using namespace std::chrono_literals;

TEST_CASE("no two actions of a group, or of the board, share a key or a name", "[actions]") {
    const auto check_apart = [](const ActionGroups& groups) {
        std::set<std::string> taken;
        for (const ActionGroup* group : groups) {
            for (const Action& action : group->actions) {
                INFO(group->name << ' ' << action.name);
                CHECK(taken.insert(':' + std::string(action.name)).second);
                std::string names(action.keys);
                for (const Preset& preset : action.presets)
                    names.append(" ").append(preset.keys);
                for (const Key key : parse_keys(names))
                    CHECK(taken.insert(key_name(key)).second);
            }
        }
    };
    for (const ActionGroup* group : all_action_groups())
        check_apart({group});
    ScriptedGame game;
    ActionGroups board = game.play_screen().actions();
    board.push_back(game.ui().keymap().entries().back().group);
    check_apart(board);
}

TEST_CASE("every action is in the manual's table, with help that fits a line", "[actions]") {
    const ActionGroups listed = all_action_groups();
    for (const ActionGroup* group : listed) {
        for (const Action& action : group->actions) {
            INFO(action.name);
            CHECK(text_width(action.help) > 0);
            CHECK(text_width(action.help) <= 60);
        }
    }
    for (const char* opening : {"Esc", "?", "Right V", "T", "b", "i", "C", "G", "E"}) {
        ScriptedGame game;
        game.keys(opening);
        for (const Keymap::Entry& entry : game.ui().keymap().entries()) {
            INFO(entry.group->name);
            CHECK(std::ranges::find(listed, entry.group) != listed.end());
        }
    }
}

TEST_CASE("help is searchable and follows the player's own keys", "[actions]") {
    const TemporaryFolder home;
    put_file(home.path() / "config.toml",
             "[keys]\nundo = \"z\"\n\"play 2R\" = \"F2\"\nundoo = \"u\"\n");
    ScriptedGame game({.levels = one_box_room, .home = home.path()});
    CHECK(config_mistakes(game.ui().settings()) ==
          std::vector{game.home() + "/config.toml:4: there is no action \"undoo\""});
    game.keys("F2 u");
    CHECK(game.lurd() == "RR");
    game.keys("z");
    CHECK(game.lurd().empty());
    CHECK(game.shows("z undo"));

    game.command("bind redo Ctrl+R");
    game.keys("? /");
    game.type("again");
    CHECK(game.shows("Ctrl+R"));
    CHECK_FALSE(game.shows("Step or push"));
    game.keys("Enter q");
    game.command("bind redo default");
    game.keys("r");
    CHECK(game.lurd() == "RR");
}

TEST_CASE("the prompt completes, remembers and explains", "[actions]") {
    ScriptedGame game(still(one_box_room));
    game.type(":righ");
    game.keys("Tab Enter : Up Enter");
    CHECK(game.lurd() == "RR");
    game.type(":set pref");
    game.keys("Tab");
    CHECK(game.shows(":set prefer"));
    game.keys("Ctrl+W Ctrl+U q Left x Delete Backspace Esc");
    CHECK_FALSE(game.ui().has_ended());

    game.command("run");
    CHECK(game.shows("could be run-left, run-right"));
    game.command("dance");
    CHECK(game.shows("There is no :dance here. ? lists"));
    game.command("push");
    CHECK(game.shows("Type :push COL,ROW COL,ROW"));
    game.command("mouse off");
    CHECK_FALSE(game.terminal().reports_mouse);
    game.command("q");
    CHECK(game.ui().has_ended());
}

TEST_CASE("Esc never quits, q closes one screen, and Ctrl+C quits anywhere", "[actions]") {
    ScriptedGame game;
    game.keys("Esc Esc T ? q");
    CHECK(game.shows("Undo tree"));
    game.keys(": Ctrl+C");
    CHECK(game.ui().has_ended());
}

TEST_CASE("frames wait for a slow link, and keys do not", "[actions]") {
    ScriptedGame game(still(one_box_room));
    game.terminal().behind = true;
    game.keys("Right Right");
    CHECK(game.shows("Moves 0"));
    game.terminal().behind = false;
    game.wait_for("Moves 2");
}

TEST_CASE("no keys, clicks and window sizes break any screen", "[actions]") {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        INFO("seed " << seed);
        Rng rng(seed);
        // Files, and work in the background, are left to the tests that can wait for them.
        const Permit is_quick = [](const ActionGroup& /*group*/, const Action& action) {
            const std::set<std::string_view> slow{"exit", "command", "generate", "daily",
                                                  "hint", "rewind",  "shorten",  "import",
                                                  "save", "solve"};
            return !slow.contains(action.name) && !action.name.starts_with("save");
        };
        ScriptedGame game(
            {.abilities = {static_cast<ColorDepth>(seed % 4), seed != 5}, .permit = is_quick});
        const auto below = [&](int end) {
            return static_cast<int>(rng.below(static_cast<std::size_t>(end)));
        };
        for (int count = 0; count < 400; ++count) {
            const ScreenSize size = game.terminal().size();
            const auto& entries = game.ui().keymap().entries();
            const std::vector<Key> keys =
                game.ui().keymap().keys_for(entries[rng.below(entries.size())].action->name);
            const int choice = below(20);
            if (choice == 0)
                game.resize({18 + below(90), 3 + below(30)});
            else if (choice < 5)
                game.send(Mouse{static_cast<Mouse::Button>(below(3)),
                                static_cast<Mouse::Phase>(below(3)),
                                {below(size.width), below(size.height - 1)}});
            else if (!keys.empty() && (keys[0] != Key{.character = U'q'} || !game.ui().is_alone()))
                game.send(keys[rng.below(keys.size())]);
            game.pass(40ms);
            REQUIRE_FALSE(game.ui().has_ended());
        }
        for (int count = 0; count < 8; ++count)
            game.keys("y Esc"); // Unsaved work is given up only after a question.
        game.resize({80, 24});
        CHECK(game.shows("Moves"));
    }
}

TEST_CASE("a click on a reply answers the question as its key would", "[actions]") {
    ScriptedGame game(still(one_box_room));
    game.command("timelimit 0:05");
    game.keys("Right");
    game.pass(6s);
    game.click_on("Enter retry");
    CHECK(game.lurd().empty());
    CHECK(game.shows("0:05 left"));

    int agreed = 0;
    for (const char* reply : {"n no", "Really?", "y yes"}) {
        CHECK(agreed == 0);
        game.ui().confirm("Really?", [&] { ++agreed; });
        game.wait_for("Really?");
        game.click_on(reply);
        CHECK_FALSE(game.shows("Really?"));
    }
    CHECK(agreed == 1);
}

TEST_CASE("a long question leaves room for its replies", "[actions]") {
    ScriptedGame game(still(one_box_room));
    game.ui().confirm("Delete " + std::string(90, 'x') + '?', [] {});
    game.resize({60, 20});
    CHECK(game.shows("Delete xxx"));
    CHECK(game.shows("y yes  n no"));
}
