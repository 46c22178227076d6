#include "support/catch.h"
#include "support/scripted_game.h"

using namespace sokotty;
using test::ScriptedGame;

namespace {

const std::string short_level = "######\n#@$ .#\n######\n";

void search_for(ScriptedGame& game, std::string_view text) {
    game.type("/");
    game.type(text);
    game.keys("Enter");
}

} // namespace

TEST_CASE("every setting is on the settings screen, and can be changed and put back",
          "[settings_screen]") {
    ScriptedGame game({.levels = short_level});
    const Settings& settings = game.ui().settings();
    game.keys("C");
    for (const SettingInfo& info : all_settings()) {
        INFO(info.name << '\n' << game.text());
        const std::string skin = game.ui().look().skin_entry().name;
        CHECK(game.shows(info.help));
        game.keys("Right");
        CHECK(settings.text(info.id, skin) != info.initial);
        CHECK(game.shows("chosen in the game"));
        game.keys("Delete");
        CHECK(settings.text(info.id, skin) == info.initial);
        game.keys("Down");
    }
}

TEST_CASE("settings are changed by click, and numbers by typing", "[settings_screen]") {
    ScriptedGame game({.levels = short_level});
    const Settings& settings = game.ui().settings();
    game.keys("C");
    game.click_on("pushes");
    CHECK(settings.text(Setting::prefer) == "moves");
    game.click_on("view");
    game.click_on("‹");
    CHECK(settings.text(Setting::view) == "pixels");
    search_for(game, "tile size");
    game.keys("Enter 1 Enter");
    CHECK(game.shows("tile takes"));
    game.keys("Enter 1 2 Enter");
    CHECK(settings.number(Setting::tile) == 12);
}

TEST_CASE("the settings screen shows what config.toml sets, and all its mistakes",
          "[settings_screen]") {
    const test::TemporaryFolder home;
    test::put_file(home.path() / "config.toml",
                   "view = \"text\"\nrulr = true\n[keys]\nfly = \"x\"\n");
    ScriptedGame game({.levels = short_level, .home = home.path()});
    game.keys("C");
    CHECK(game.shows("from config.toml"));
    game.keys("Right Delete");
    CHECK(game.ui().settings().text(Setting::view) == "text");
    game.click_on("Mistakes in config.toml: 2");
    CHECK(game.shows("line 2: "));
    CHECK(game.shows("line 4: there is no action \"fly\""));
}

TEST_CASE("an action gets the key that is pressed for it", "[settings_screen]") {
    ScriptedGame game({.levels = short_level});
    game.keys("Right C Tab");
    search_for(game, "undo u Backspace");
    game.keys("Enter F12 + F11");
    CHECK(game.shows("undo is now on F12 F11"));
    game.keys("q u");
    CHECK(game.lurd() == "R");
    game.keys("F11");
    CHECK(game.lurd().empty());

    game.keys("Right C Tab");
    search_for(game, "undo F12");
    game.keys("Delete q u");
    CHECK(game.lurd().empty());
}

TEST_CASE("a key is taken from another action only after a question", "[settings_screen]") {
    ScriptedGame game({.levels = short_level});
    game.keys("C Tab");
    search_for(game, "undo u Backspace");
    game.keys("Enter b");
    CHECK(game.shows("Take b from browse"));
    game.keys("n");
    CHECK(game.ui().settings().key_bindings().empty());
    game.keys("Enter b y q Right b");
    CHECK(game.ui().is_alone());
    CHECK(game.lurd().empty());
}

TEST_CASE("the chosen setting shows in the smallest window", "[settings_screen]") {
    ScriptedGame game({.levels = short_level, .size = {20, 4}});
    game.keys("C");
    CHECK(game.shows("auto"));
    game.keys("Down Up Up");
    CHECK(game.shows("view"));
}

TEST_CASE("a refused setting is not stored", "[settings_screen]") {
    ScriptedGame game({.levels = short_level});
    using Refusal = std::pair<std::string, Setting>;
    const auto [line, setting] = GENERATE(
        Refusal{"set columns 16", Setting::columns}, Refusal{"set rows 9", Setting::rows},
        Refusal{"set skin nonesuch", Setting::skin}, Refusal{"set slot3 nonesuch", Setting::slot3});
    game.command(line);
    CHECK((game.shows("cannot be cut") || game.shows("no such skin")));
    CHECK(game.ui().settings().layer(setting, "timber") == SettingLayer::initial);
    Store later({.data_folder = game.home() + "/data"}, Access::read);
    CHECK(later.settings().layer(setting, "timber") == SettingLayer::initial);
}

TEST_CASE("a stored cut that does not fit is passed over, but a flag is not", "[settings_screen]") {
    Store store({}, Access::read);
    const SkinEntry timber = store.skins().named("timber");
    const Extent cut = load_skin(timber, store.settings())->sheet().format().cut;
    store.settings().choose(Setting::columns, "16", "timber");
    CHECK(load_skin(timber, store.settings())->sheet().format().cut == cut);
    store.settings().set_flag(Setting::columns, "16", "timber");
    CHECK_THROWS_AS(load_skin(timber, store.settings()), Error);
}
