// The real Terminal sends pictures, and a terminal that decodes them shows the frame.
#include "core/rng.h"
#include "support/catch.h"
#include "support/pty.h"
#include "support/shown_pictures.h"
#include "term/open.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <csignal>

namespace sokotty::test {
namespace {

using namespace std::chrono_literals;

constexpr ScreenSize collage_window{44, 14};
constexpr int collage_kinds = 6;

/// In colours that sixel has exactly. The last kind has holes.
std::shared_ptr<const Picture> speckled(int kind, Extent cell) {
    Rng rng(static_cast<std::uint64_t>(kind));
    const auto channel = [&] { return static_cast<std::uint8_t>(rng.between(0, 2) * 102); };
    Image image({4 * cell.width, 2 * cell.height});
    for (Pixel& pixel : image)
        if (kind != collage_kinds - 1 || rng.below(2) == 0)
            pixel = opaque({channel(), channel(), channel()});
    return std::make_shared<Picture>(std::move(image), ScreenSize{4, 2});
}

/// A board that changes and now and then scrolls, between lists that scroll, under stray words.
CellBuffer collage(int number, ScreenSize size, const Graphics& graphics) {
    CellBuffer frame(size);
    Rng rng(static_cast<std::uint64_t>(number));
    for (int y = 0; y + 1 < size.height; ++y) {
        const int item = y + number / 2;
        frame.write(frame.bounds().line(y), fmt::format("{}", item * 7919 % 1000));
        frame.write({size.width - 18, y, 18, 1},
                    std::string(18, static_cast<char>('a' + item % 26)));
    }
    std::vector<std::shared_ptr<const Picture>> kinds;
    for (int kind = 0; kind < collage_kinds; ++kind)
        kinds.push_back(speckled(kind, graphics.cell));
    const Rect window{4, 1, number % 10 < 5 ? 20 : 6, size.height - 3};
    const int shift = number / 7;
    for (int y = window.y - shift; y < window.bottom(); y += 2)
        for (int x = window.x - shift; x < window.right(); x += 4)
            frame.place({rng.below(8) == 0 ? rng.pick(kinds) : kinds.front(), {x, y}}, window);
    for (int word = rng.between(0, 3); word > 0; --word)
        frame.write({rng.between(0, 24), rng.between(0, size.height - 2), 8, 1},
                    rng.below(2) == 0 ? "倉庫 x" : "   ");
    if (graphics.has_sprites && number % 3 == 1)
        frame.add({{kinds.back(), {5, 3}}, {number % graphics.cell.width, 1}});
    frame.write(frame.bounds().line(size.height - 1), fmt::format("frame {}", number));
    frame.set_cursor({{rng.between(0, 20), rng.between(0, 10)}});
    return frame;
}

/// Space goes to the next frame. As the game does, it shows pictures only on a fast link.
int run_collages(GraphicsChoice choice = GraphicsChoice::automatic) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    const auto terminal = open_terminal({.graphics = choice});
    for (int number = 0;;) {
        const std::optional<Graphics> graphics = terminal->abilities().graphics;
        CellBuffer frame(terminal->size());
        frame.write(frame.bounds(), graphics ? "too slow" : "no pictures");
        if (graphics && !graphics->is_slow)
            frame = collage(number, terminal->size(), *graphics);
        if (!terminal->is_behind())
            terminal->draw(frame);
        for (const Event& event : terminal->wait({})) {
            const auto* const key = std::get_if<Key>(&event);
            if (key == nullptr || key->character == U'q')
                return 0;
            if (key->character == U'l')
                terminal->invalidate();
            number += key->character == U' ' ? 1 : 0;
        }
    }
}

/// Small cells keep the pixels few.
PtyOptions on_model(TerminalModel model) {
    model.cell = {4, 7};
    return {.size = collage_window, .model = std::move(model)};
}

void await_collage(Pty& pty, int number) {
    const TerminalModel& model = pty.pictures().model();
    const CellBuffer frame =
        collage(number, pty.screen().size(),
                {.cell = model.cell, .has_sprites = !model.has_sixel && !model.is_inside_tmux});
    const Image wanted = pixels_of(frame, model.cell);
    const auto shows_text = [&] {
        for (int y = frame.size().height - 1; y >= 0; --y)
            for (int x = 0; x < frame.size().width; ++x)
                if (frame.picture_at({x, y}) == nullptr &&
                    !look_alike(frame.at({x, y}), pty.screen().at({x, y})))
                    return false;
        return pty.screen().cursor() == frame.cursor().point;
    };
    std::size_t seen = 0;
    pty.wait_until(
        [&] {
            return std::exchange(seen, pty.output().size()) != pty.output().size() &&
                   shows_text() && look_alike(wanted, pty.pictures().pixels());
        },
        fmt::format("the pictures of frame {}", number));
}

void check_nothing_left(Pty& pty) {
    CHECK(pty.is_restored());
    CHECK_FALSE(pty.pictures().shows_pictures());
    CHECK(pty.pictures().stored_images() == 0);
}

} // namespace

TEST_CASE("every pixel on the screen is the pixel that was composed", "[term][pictures]") {
    const TerminalModel model = GENERATE(new_kitty, old_kitty, kitty_with_tmux, foot);
    CAPTURE(model.name, model.is_inside_tmux);
    Pty pty([] { return run_collages(); }, on_model(model));
    for (int number = 0; number < 24; ++number) {
        REQUIRE_NOTHROW(await_collage(pty, number));
        pty.send(" ");
    }
    if (!model.has_sixel)
        CHECK(pty.pictures().images_received() == collage_kinds);
    pty.send("q");
    CHECK(pty.wait_for_exit() == 0);
    check_nothing_left(pty);
}

TEST_CASE("a resize, a new font and a redraw leave no old picture", "[term][pictures]") {
    const TerminalModel model = GENERATE(new_kitty, old_kitty, kitty_with_tmux, foot);
    CAPTURE(model.name, model.is_inside_tmux);
    Pty pty([] { return run_collages(); }, on_model(model));
    await_collage(pty, 0);
    pty.resize({50, 10});
    await_collage(pty, 0);
    pty.pictures().set_cell({3, 6});
    pty.resize({60, 12});
    await_collage(pty, 0);
    pty.send("l ");
    await_collage(pty, 1);
    CHECK(pty.pictures().stored_images() <= collage_kinds);
    pty.send("q");
    pty.wait_for_exit();
    check_nothing_left(pty);
}

TEST_CASE("a crash frees kitty's images", "[term][pictures]") {
    Pty pty([] { return run_collages(); }, on_model(GENERATE(new_kitty, old_kitty)));
    await_collage(pty, 0);
    pty.signal(SIGABRT);
    pty.wait_for_exit();
    check_nothing_left(pty);
}

TEST_CASE("what tmux drops is sent again, and text takes over if it never arrives",
          "[term][pictures]") {
    Pty pty([] { return run_collages(); }, on_model(kitty_with_tmux));
    await_collage(pty, 0);
    pty.pictures().set_passthrough(false);
    const std::size_t before = pty.output().size();
    pty.send("    ");
    pty.wait_until([&] { return pty.output().find("a=q", before) != std::string::npos; },
                   "uploads");
    if (GENERATE(false, true)) {
        pty.wait_for("no pictures");
        CHECK_FALSE(pty.pictures().shows_pictures());
    }
    pty.pictures().set_passthrough(true);
    CHECK_NOTHROW(await_collage(pty, 4));
}

TEST_CASE("a slow link is noticed before any picture is sent", "[term][pictures]") {
    PtyOptions options = on_model(GENERATE(new_kitty, kitty_with_tmux, foot));
    options.link = {20ms, 200'000};
    Pty pty([] { return run_collages(); }, options);
    pty.wait_for("too slow");
    CHECK(pty.pictures().images_received() == 0);
}

TEST_CASE("a protocol that is chosen is used without an answer", "[term][pictures]") {
    PtyOptions options = on_model(GENERATE(old_kitty, foot));
    options.answers = false;
    const auto choice = options.model->has_sixel ? GraphicsChoice::sixel : GraphicsChoice::kitty;
    Pty pty([&] { return run_collages(choice); }, options);
    CHECK_NOTHROW(await_collage(pty, 0));
}

TEST_CASE("xterm is sent its pictures again when its window comes back", "[term][pictures]") {
    Pty pty([] { return run_collages(); }, on_model({.name = "XTerm(379)", .has_sixel = true}));
    await_collage(pty, 0);
    const int first = pty.pictures().images_received();
    pty.send("\x1b[O\x1b[I");
    pty.wait_until([&] { return pty.pictures().images_received() == 2 * first; }, "the pictures");
    pty.send("q");
    pty.wait_for_exit();
    check_nothing_left(pty);
}

} // namespace sokotty::test
