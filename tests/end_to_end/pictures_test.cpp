// The real program on terminals that show pictures.
#include "app/skins/look.h"
#include "end_to_end/yard.h"
#include "skin/image.h"
#include "support/boards.h"
#include "support/catch.h"
#include "support/run_cli.h"
#include "support/shown_pictures.h"

#include <algorithm>

namespace sokotty::test {
namespace {

/// The smallest part of the screen that holds every picture.
Image pictured_part(Pty& pty) {
    const Image screen = pty.pictures().pixels();
    Point first{screen.width(), screen.height()};
    Point last{-1, -1};
    for (int y = 0; y < screen.height(); ++y)
        for (int x = 0; x < screen.width(); ++x)
            if (screen[{x, y}].alpha > 0) {
                first = {std::min(first.col, x), std::min(first.row, y)};
                last = {std::max(last.col, x), y};
            }
    if (last.col < 0)
        return {};
    return cropped(screen, first, {last.col + 1 - first.col, last.row + 1 - first.row});
}

/// Whether the screen shows the yard as it starts, at whatever size. Gives the columns of a square.
std::optional<int> shown_yard(Pty& pty) {
    const Scene yard = scene_of(
        position_from({"#########", "#       #", "# @ $ . #", "#       #", "#########"}).plan());
    const Image shown = pictured_part(pty);
    const Extent tile{shown.width() / 9, shown.height() / 5};
    if (tile.area() == 0)
        return std::nullopt;
    Store store(Home{}, Access::read);
    Look look(store, {});
    const TerminalModel& model = pty.pictures().model();
    if (!look_alike(look.painter().pixels().picture(yard, tile), shown, model.has_sixel ? 8 : 0))
        return std::nullopt;
    return tile.width / model.cell.width;
}

int await_yard(Pty& pty) {
    pty.wait_until([&] { return pty.pictures().shows_pictures(); }, "pictures");
    std::optional<int> columns;
    pty.wait_until(
        [&] {
            pty.wait_for_quiet();
            return (columns = shown_yard(pty)).has_value();
        },
        "the yard");
    return *columns;
}

/// A window of few pixels.
PtyOptions small_window(TerminalModel model) {
    model.cell = {5, 10};
    return with_yard({.size = {50, 16}, .model = std::move(model)});
}

} // namespace

TEST_CASE("with nothing set, the game is a picture that can be solved by clicks",
          "[end_to_end][pictures]") {
    const TerminalModel model = GENERATE(new_kitty, old_kitty, kitty_with_tmux, foot);
    CAPTURE(model.name, model.is_inside_tmux);
    Pty pty(play_yard({"--no-animation"}), small_window(model));
    await_yard(pty);
    for (const char* key : {"?", "q"}) {
        pty.press(key);
        pty.wait_for_quiet();
    }
    click_yard_solved(pty, await_yard(pty));
    pty.press("q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
    CHECK_FALSE(pty.pictures().shows_pictures());
    CHECK(pty.pictures().stored_images() == 0);
}

TEST_CASE("Ctrl+Z takes the pictures away, and fg brings them back", "[end_to_end][pictures]") {
    PtyOptions options = small_window(GENERATE(new_kitty, old_kitty, kitty_with_tmux, foot));
    options.environment = {{"GAME", sokotty_command().front()}, {"PS1", "shell>"}};
    Pty pty({"bash", "--norc", "--noediting", "-i"}, options);
    pty.wait_for("shell>");
    pty.send("$GAME yard.sok --no-animation\n");
    await_yard(pty);
    pty.press("Ctrl+Z");
    pty.wait_for("Stopped");
    CHECK_FALSE(pty.pictures().shows_pictures());
    CHECK(pty.pictures().stored_images() == 0);
    pty.send("fg\n");
    CHECK_NOTHROW(await_yard(pty));
}

TEST_CASE("pictures can be turned off, and on again", "[end_to_end][pictures]") {
    Pty pty(play_yard({"--no-animation", "--graphics", "none"}), small_window(new_kitty));
    pty.wait_for("Moves 0");
    pty.wait_for_quiet();
    CHECK(pty.output().find("\x1b_G") == std::string::npos);
    pty.send(":set graphics auto\r");
    await_yard(pty);
    pty.send(":set graphics none\r");
    pty.wait_until([&] { return !pty.pictures().shows_pictures(); }, "half blocks");
    CHECK(pty.pictures().stored_images() == 0);
}

TEST_CASE("show prints the picture, and leaves the cursor below it", "[end_to_end][pictures]") {
    const TerminalModel model = GENERATE(new_kitty, old_kitty, kitty_with_tmux, foot);
    CAPTURE(model.name, model.is_inside_tmux);
    Pty pty(sokotty_command({"show", "yard.sok"}), small_window(model));
    CHECK(pty.wait_for_exit() == 0);
    CHECK(shown_yard(pty) == 4);
    CHECK(pty.screen().cursor() == ScreenPoint{0, 10});
    CHECK(pty.is_restored());
}

TEST_CASE("show and skin preview ask the terminal for its colours", "[end_to_end]") {
    const auto words = GENERATE(std::vector<std::string>{"show", "yard.sok"},
                                std::vector<std::string>{"skin", "preview", "timber"});
    Pty pty(sokotty_command(words), with_yard({.model = TerminalModel{.name = "VTE(7600)"}}));
    CHECK(pty.wait_for_exit() == 0);
    CHECK(shows_direct_color(pty.screen()));
    CHECK(pty.is_restored());
}

TEST_CASE("only the flag sends pictures down a pipe", "[end_to_end][pictures]") {
    const auto printed = [](const std::string& flag, const std::string& value) {
        return run_cli({"show", "tutorial", "--height", "8", flag, value}).out;
    };
    CHECK(printed("--graphics", "sixel").find("\x1bP") != std::string::npos);
    CHECK(printed("--graphics", "kitty").find("\x1b_G") != std::string::npos);
    CHECK(printed("--graphics", "auto").find('\x1b') == std::string::npos);
}

TEST_CASE("doctor names the way that pictures go, and shows one", "[end_to_end][pictures]") {
    const auto [model, words] = GENERATE(table<TerminalModel, std::string>(
        {{new_kitty, "kitty's placeholders, because kitty(0.41.1)"},
         {old_kitty, "kitty's placements"},
         {kitty_with_tmux, "placeholders through tmux"},
         {foot, "sixel, because the terminal reports it; a cell is 10x20"}}));
    Pty pty(sokotty_command({"doctor"}), {.size = {100, 30}, .model = model});
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.shows(words));
    CHECK(pictured_part(pty).extent() == Extent{60, 60});
}

} // namespace sokotty::test
