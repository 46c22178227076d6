#include "skin/image_file.h"
#include "support/catch.h"
#include "support/scripted_game.h"
#include "support/skins.h"

using namespace sokotty;
using namespace sokotty::test;
using namespace std::chrono_literals;

namespace {

constexpr int tile = 8;
constexpr Point player{1, 1};
constexpr Point free_box{2, 1};
constexpr Point cornered_box{4, 2};

/// A game in a skin of flat tiles, so that a square's colour tells which tile it shows.
class FlatGame : public ScriptedGame {
public:
    explicit FlatGame(const std::string& home = {})
        : ScriptedGame({.levels = "######\n"
                                  "#@$. #\n"
                                  "#   *#\n"
                                  "######\n",
                        .settings = {"enhance off"},
                        .home = home}) {}

    void drop_skin() {
        put_file(home() + "/flat.png", encode_png(flat_tiles({4, 8}, tile)));
        paste('\'' + home() + "/flat.png' ");
        keys("=");
    }

    /// The place on the sheet, judged by a pixel that no mark covers.
    std::optional<Point> tile_at(Point square) {
        const ScreenPoint corner = cell_of(square);
        const Color shown = terminal().frame.at({corner.x, corner.y + tile / 4}).style.background;
        std::optional<Point> found;
        for_each_point({4, 8}, [&](Point place) {
            if (Color(color_at(place)) == shown)
                found = place;
        });
        return found;
    }

    void check_plays_row(Point square, int row) {
        for (int frame = 0; frame < 4; ++frame) {
            CHECK(tile_at(square) == Point{frame, row});
            pass(150ms);
        }
    }
};

} // namespace

TEST_CASE("the selected player or box plays its animation, and then rests", "[play-skin]") {
    FlatGame game;
    game.drop_skin();
    game.click(game.cell_of(player));
    game.check_plays_row(player, 4);
    game.click(game.cell_of(free_box));
    CHECK(game.tile_at(player) == standard_place(Role::man));
    game.check_plays_row(free_box, 6);
    game.pass(10s);
    CHECK(game.is_idle());
}

TEST_CASE("a box that cannot move shows the skin's invalid tile", "[play-skin]") {
    FlatGame game;
    game.drop_skin();
    game.click(game.cell_of(cornered_box));
    CHECK(game.tile_at(cornered_box) == standard_place(Role::invalid_box_on_goal));
    game.keys("Down");
    CHECK(game.tile_at(cornered_box) == standard_place(Role::box_on_goal));
}

TEST_CASE("a solved level animates every piece", "[play-skin]") {
    FlatGame game;
    game.drop_skin();
    game.keys("Right");
    game.pass(150ms);
    CHECK(game.tile_at({2, 1}) == Point{1, 4});
    CHECK(game.tile_at({3, 1}) == Point{1, 7});
    CHECK(game.tile_at(cornered_box) == Point{1, 7});
}

TEST_CASE("the resize method is remembered for each skin, and the size for all", "[play-skin]") {
    const TemporaryFolder home;
    {
        FlatGame game(home.path());
        game.drop_skin();
        game.keys("+ ] # F4 ` ` Ctrl+N");
    }
    FlatGame game(home.path());
    CHECK(game.shows("paper · 10 px"));
    const Settings& settings = game.ui().settings();
    CHECK(settings.is_on(Setting::grid));
    CHECK(settings.text(Setting::resize, "flat") == "nearest");
    CHECK(settings.text(Setting::resize, "paper") == "average");
}
