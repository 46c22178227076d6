// The screens on a terminal that shows pictures.
#include "screens/skins/workshop_screen.h"
#include "skin/image_file.h"
#include "support/catch.h"
#include "support/scripted_game.h"
#include "support/skins.h"

#include <string>
#include <vector>

using namespace sokotty;
using namespace std::chrono_literals;

namespace {

constexpr Graphics like_kitty{.cell = {10, 20}, .keeps_pictures = true, .has_sprites = true};

test::Script corridor_in_pictures(Graphics graphics = like_kitty) {
    return {.levels = "########\n#      #\n#@$   .#\n#      #\n########\n",
            .abilities = {.graphics = graphics}};
}

Scale scale_in_play(test::ScriptedGame& game) {
    return game.play_screen().board()->layout().scale;
}

} // namespace

TEST_CASE("v goes from pictures through the other views, and back", "[pictures]") {
    test::ScriptedGame game(corridor_in_pictures());
    for (const View view : {View::pixels, View::blocks, View::text, View::ascii, View::pixels}) {
        CHECK(scale_in_play(game).view == view);
        CHECK(game.terminal().frame.pictures().empty() == (view != View::pixels));
        game.keys("v");
    }
}

TEST_CASE("pictures grow by a row, and half blocks keep a size of their own", "[pictures]") {
    test::ScriptedGame game(corridor_in_pictures());
    const int fitted = scale_in_play(game).tile();
    game.keys("-");
    CHECK(scale_in_play(game).tile() == fitted - 20);
    CHECK_FALSE(game.shows(std::to_string(fitted) + " px"));
    game.keys("- - - - -");
    CHECK(scale_in_play(game) == Scale::pixels(1, like_kitty.cell));
    CHECK(game.ui().look().settings().number(Setting::tile) == 0);
    game.keys("*");
    CHECK(scale_in_play(game).tile() == fitted);
}

TEST_CASE("a clicked push slides, and then nothing moves", "[pictures]") {
    for (const bool has_sprites : {true, false}) {
        test::ScriptedGame game(corridor_in_pictures({{10, 20}, true, has_sprites}));
        game.pass(1s);
        game.click(game.cell_of({2, 2}));
        game.click(game.cell_of({5, 2}));
        CHECK(game.lurd() == "RRR");
        int last_x = 0;
        int slid = 0;
        for (int frame = 0; frame < 20; ++frame, game.pass(16ms)) {
            const std::vector<Sprite> sprites = game.terminal().frame.sprites();
            if (sprites.empty())
                continue;
            REQUIRE(sprites.size() == 2);
            const int x = 10 * sprites[0].placed.origin.x + sprites[0].shift.col;
            CHECK(x > last_x);
            last_x = x;
            ++slid;
        }
        CHECK(slid == (has_sprites ? 9 : 0));
        CHECK(game.terminal().frame.sprites().empty());
    }
}

TEST_CASE("a replay slides until it is paused", "[pictures]") {
    test::Script script = corridor_in_pictures();
    script.levels += "\nSolution\nRRRR\n";
    test::ScriptedGame game(script);
    game.keys("Right Right Right Right");
    game.pass(5s);
    game.keys("V");
    for (int frame = 0; frame < 100 && game.terminal().frame.sprites().empty(); ++frame)
        game.pass(16ms);
    CHECK(game.terminal().frame.sprites().size() == 2);
    game.keys("Space");
    CHECK(game.terminal().frame.sprites().empty());
}

TEST_CASE("a hint draws an arrow from the box to its place", "[pictures]") {
    test::Script script = corridor_in_pictures();
    script.settings = {"view text", "animation off"};
    test::ScriptedGame game(script);
    game.keys("c");
    game.wait_until([&] { return !game.ui().game().coach().progress(); });
    game.keys("c c");
    CHECK(game.shows("[]──────▶)"));
}

TEST_CASE("the text view wears the skin, and grows only in a large window", "[pictures]") {
    test::Script script = corridor_in_pictures();
    script.settings = {"view text", "animation off"};
    test::ScriptedGame game(script);
    const auto floor_lightness = [&] {
        return to_oklab(game.terminal().frame.at(game.cell_of({3, 1})).style.background.direct())
            .lightness;
    };
    CHECK(floor_lightness() < 0.4F);
    game.command("skin paper");
    CHECK(floor_lightness() > 0.9F);
    CHECK(scale_in_play(game) == Scale::text(2));
    game.resize({200, 50});
    CHECK(scale_in_play(game).size_of({1, 1}) == ScreenSize{8, 4});
}

TEST_CASE("a recoloured skin is saved with its small sizes, which follow later painting",
          "[workshop]") {
    test::ScriptedGame game(corridor_in_pictures());
    game.ui().open<WorkshopScreen>(game.ui().look(), game.ui().game(),
                                   game.ui().look().skin_entry());
    game.wait_for("Sample");
    const std::string file = game.home() + "/mine.png";
    game.command("recolor 120");
    game.command("save " + file);
    const auto small = [&](Role role) {
        return test::skin_from(game.home() + "/mine@4.png")->sheet().picture({role});
    };
    const auto timber = test::bundled_skin("timber");
    CHECK(small(Role::box) != timber->sheet_for(4).picture({Role::box}));
    CHECK(small(Role::man) == timber->sheet_for(4).picture({Role::man}));

    const Image box = small(Role::box);
    Image painted = test::skin_from(file)->sheet().image();
    const Pixel green = opaque(rgb(0x00c000));
    paste(painted, {96, 0}, Image({96, 96}, green));
    test::put_file(file, encode_png(painted));
    game.pass(1s);
    CHECK(small(Role::man) == Image({4, 4}, green));
    CHECK(small(Role::box) == box);
}
