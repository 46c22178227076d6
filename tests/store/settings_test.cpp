#include "core/error.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/saved.h"

#include <fmt/format.h>

using namespace sokotty;
using namespace sokotty::test;

namespace {

Config config_from(const SavedHome& home, std::string_view text) {
    put_file(home.home().config_file, text);
    return read_config(home.home().config_file, "/home/ann");
}

std::string refusal(Settings& settings, std::string_view line) {
    try {
        settings.choose_from_text(line, "timber");
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

std::string manual() {
    return file_contents(project_path() / "docs/settings.md");
}

} // namespace

TEST_CASE("the manual's table is the table of settings", "[store]") {
    std::string table;
    std::size_t place = 0;
    for (const SettingInfo& info : all_settings()) {
        CHECK(static_cast<std::size_t>(info.id) == place++);
        table += fmt::format("| `{}` | {} | `{}` | {}{} |\n", info.name, allowed_values(info.id),
                             info.initial, info.help, info.is_per_skin() ? " (for each skin)" : "");
    }
    INFO("docs/settings.md should hold:\n" << table);
    CHECK((manual().find("--- |\n" + table + '\n') != std::string::npos));
}

TEST_CASE("the manual's example reads without a mistake, however it was saved", "[store]") {
    const std::string text = manual();
    const std::size_t start = text.find("```toml\n") + 8;
    std::string example = text.substr(start, text.find("```", start) - start);
    const std::string saved_as = GENERATE("plain", "Windows", "UTF-16");
    if (saved_as == "Windows") {
        for (std::size_t at = 0; (at = example.find('\n', at)) != std::string::npos; at += 2)
            example.insert(at, "\r");
        example.insert(0, "\xef\xbb\xbf");
    } else if (saved_as == "UTF-16") {
        std::string utf16 = "\xff\xfe";
        for (const char sign : example)
            utf16 += {sign, '\0'};
        example = utf16;
    }
    const SavedHome home;
    const Config config = config_from(home, example);
    CHECK(config.mistakes == std::vector<std::string>{});
    CHECK(config.values.at(Setting::animation).at("").text == "off");
    CHECK(config.values.at(Setting::resize).at("timber").text == "nearest");
    CHECK(config.skin_folders.at(0) == "/home/ann/YSokoban/skins");
    CHECK(config.keys.at(0).keys.size() == 2);
    CHECK(config.sites.at(0).program == home.path() / "sites/example");
}

TEST_CASE("each mistake in config.toml is named with its line, and the rest holds", "[store]") {
    const SavedHome home;
    const Config config = config_from(home, "veiw = 'text'\n"
                                            "tile = 1\n"
                                            "color = 256\n"
                                            "grid = 1.5\n"
                                            "[keys]\n"
                                            "undo = ['z', 'Hyper+z']\n"
                                            "redo = []\n"
                                            "[skins.neon]\n"
                                            "ruler = true\n"
                                            "[[sites]]\n"
                                            "pattern = '*'\n"
                                            "[look]\n");
    const std::vector<std::string> expected{":1: there is no setting 'veiw'; try view",
                                            ":2: tile takes 0, or 2 to 512, not '1'",
                                            ":4: grid takes",
                                            ":6: 'Hyper+z' is not a key",
                                            ":9: ruler is for all skins",
                                            ":10: [[sites]] takes a pattern and a program",
                                            ":12: there is no section 'look'"};
    REQUIRE(config.mistakes.size() == expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CAPTURE(config.mistakes[index]);
        CHECK(config.mistakes[index].starts_with(config.path + expected[index]));
    }
    CHECK(config.values.size() == 1);
    CHECK(config.keys.at(0).action == "redo");
    CHECK(config.keys.at(0).line == 7);
}

TEST_CASE("wrong syntax is named with its line, and nothing of the file holds", "[store]") {
    const SavedHome home;
    const std::string wrong =
        GENERATE("view = text", "[=", "[[", "a = 1979-05-27T", "= 1", "a = [}", "grid = false");
    CAPTURE(wrong);
    const Config config = config_from(home, "grid = true\n" + wrong + "\n");
    CHECK(config.values.empty());
    REQUIRE(config.mistakes.size() == 1);
    CAPTURE(config.mistakes[0]);
    CHECK(config.mistakes[0].starts_with(config.path + ":2: "));
}

TEST_CASE("a flag wins over a choice, a choice over the file, the file over the default",
          "[store]") {
    const SavedHome home;
    put_file(home.home().config_file, "view = 'ascii'\nresize = 'nearest'\n[keys]\nundo = 'z'\n");
    {
        Store store = home.open();
        Settings& settings = store.settings();
        CHECK(settings.layer(Setting::view) == SettingLayer::file);
        CHECK(settings.text(Setting::skin) == "timber");
        settings.set_flag(Setting::view, "ascii");
        settings.choose(Setting::view, "text");
        CHECK(settings.text(Setting::view) == "text");
        settings.set_flag(Setting::view, "blocks");
        CHECK(settings.text(Setting::view) == "blocks");
        settings.choose(Setting::resize, "average", "neon");
        settings.bind("undo", {parse_key("Ctrl+U").value(), parse_key(",").value()});
    }
    Store store = home.open();
    Settings& settings = store.settings();
    CHECK(settings.text(Setting::view) == "text");
    CHECK(settings.text(Setting::resize, "neon") == "average");
    CHECK(settings.text(Setting::resize, "paper") == "nearest");
    REQUIRE(settings.key_bindings().size() == 1);
    CHECK(settings.key_bindings()[0].keys.size() == 2);
    settings.forget(Setting::view);
    settings.forget_binding("undo");
    CHECK(settings.text(Setting::view) == "ascii");
    CHECK(settings.key_bindings()[0].line == 4);
}

TEST_CASE(":set takes a setting as people type it, or says what it takes", "[store]") {
    Store store({}, Access::write);
    Settings& settings = store.settings();
    for (const char* line :
         {"go_through", " Go-Through  ON ", "go_through=yes", "go_through = 1"}) {
        CAPTURE(line);
        CHECK(settings.choose_from_text(line, "timber") == Setting::go_through);
        CHECK(settings.is_on(Setting::go_through));
        settings.choose_from_text("go_through default", "timber");
        CHECK_FALSE(settings.is_on(Setting::go_through));
    }
    CHECK(refusal(settings, "prefer both") == "prefer takes pushes or moves, not 'both'");
    CHECK(refusal(settings, "prefer") == "prefer is pushes; it takes pushes or moves");
    CHECK(refusal(settings, "colour 16") == "there is no setting 'colour'; try color");
    CHECK_FALSE(refusal(settings, "tile 99999999999").empty());
    CHECK(complete_setting("go") == std::vector<std::string>{"goal_marks", "go_through"});
    CHECK(complete_setting("view a") == std::vector<std::string>{"view auto", "view ascii"});
}

TEST_CASE("stepping goes round choices and stops at the ends of numbers", "[store]") {
    Store store({}, Access::write);
    Settings& settings = store.settings();
    settings.step(Setting::view, -1);
    CHECK(settings.text(Setting::view) == "pixels");
    settings.step(Setting::tile);
    CHECK(settings.number(Setting::tile) == 2);
    settings.step(Setting::tile, -5);
    CHECK(settings.number(Setting::tile) == 0);
    settings.step(Setting::frame_delay, 9999, "neon");
    CHECK(settings.number(Setting::frame_delay, "neon") == 2000);
}

TEST_CASE("texts and the place of play are kept", "[store]") {
    const SavedHome home;
    {
        Store store = home.open();
        store.texts().set("draft", std::string("'); DROP\0 it", 12));
        store.texts().set("tip", "seen");
        store.texts().erase("tip");
        store.texts().remember({"one", 4});
        store.texts().remember({"two", 9});
    }
    Store store = home.open();
    CHECK(store.texts().get("draft") == std::string("'); DROP\0 it", 12));
    CHECK_FALSE(store.texts().get("tip"));
    CHECK(store.texts().last_place() == LevelAddress{"two", 9});
    CHECK(store.texts().last_level_in("one") == 4U);
}
