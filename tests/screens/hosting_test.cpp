#include "screens/action_table.h"
#include "screens/hosting/allowed.h"
#include "support/catch.h"
#include "support/scripted_game.h"

namespace sokotty::test {

TEST_CASE("an action that nobody has listed is closed to visitors", "[hosting]") {
    const ActionGroup old_group{"look", "", {{"view"}, {"vie"}, {"added-later"}}};
    const ActionGroup new_group{"added-later", "", {{"view"}}};
    CHECK(visitor_may(old_group, old_group.actions[0]));
    CHECK_FALSE(visitor_may(old_group, old_group.actions[1]));
    CHECK_FALSE(visitor_may(old_group, old_group.actions[2]));
    CHECK_FALSE(visitor_may(new_group, new_group.actions[0]));
}

TEST_CASE("the list of what visitors may do names only real actions", "[hosting]") {
    const ActionGroups groups = all_action_groups();
    for (const Allowed& row : allowed_to_visitors()) {
        INFO(row.group);
        const auto group = std::ranges::find(groups, row.group, &ActionGroup::name);
        REQUIRE(group != groups.end());
        for (auto word = split_word(row.actions); !word.first.empty();
             word = split_word(word.second)) {
            INFO(word.first);
            CHECK(std::ranges::count((*group)->actions, word.first, &Action::name) == 1);
        }
    }
}

TEST_CASE("a closed action is on no key, even one that a visitor binds", "[hosting]") {
    ScriptedGame game({.permit = visitor_may});
    const Instant before = game.terminal().now(); // The fake terminal is suspended for an hour.
    game.command("bind suspend F2");
    game.keys("Ctrl+Z F2");
    game.command("suspend");
    CHECK(game.shows("There is no :suspend here"));
    CHECK(game.terminal().now() == before);
}

TEST_CASE("a visitor's screens offer nothing that takes a path", "[hosting]") {
    ScriptedGame game({.permit = visitor_may});
    const auto is_closed = [&game](const std::string& name) {
        game.command(name);
        return game.shows("There is no :" + name);
    };
    CHECK(is_closed("edit"));
    game.keys("b");
    CHECK(game.shows("Collections"));
    CHECK_FALSE(game.shows("import"));
    CHECK(is_closed("import"));
    CHECK(is_closed("edit"));
    game.keys("q G");
    CHECK(game.shows("Skins"));
    CHECK(is_closed("import"));
    CHECK(is_closed("workshop"));
}

TEST_CASE("a visitor keeps the levels that are generated for them", "[hosting]") {
    ScriptedGame game({.permit = visitor_may});
    game.ui().store().library().offer_only({});
    game.command("generate easy");
    game.wait_for("Fresh easy level");
    CHECK(game.ui().game().set()->name() == "Generated");
}

} // namespace sokotty::test
