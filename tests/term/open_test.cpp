// The real Terminal, in a copy of this process that runs on a pty.
#include "term/open.h"

#include "cells/fit.h"
#include "core/error.h"
#include "core/rng.h"
#include "support/catch.h"
#include "support/pty.h"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace sokotty::test {
namespace {

using namespace std::chrono_literals;
using Painting = std::function<void(CellBuffer&, int)>;

CellBuffer numbered_frame(CellBuffer frame, int number) {
    const Rect last_line = frame.bounds().line(frame.size().height - 1);
    frame.fill({0, last_line.y, 12, 1}, {});
    frame.write(last_line, fmt::format("frame {}", number));
    return frame;
}

/// Paints over the frame before at each key.
int run_slide_show(const TerminalOptions& options, const Painting& paint) {
    const auto terminal = open_terminal(options);
    CellBuffer frame(terminal->size());
    for (int number = 0;; ++number) {
        paint(frame, number);
        terminal->draw(numbered_frame(frame, number));
        while (terminal->wait({}).empty()) {
        }
    }
}

void check_slide_show(const TerminalOptions& terminal, const PtyOptions& options,
                      const Painting& paint, int frames) {
    Pty pty([&] { return run_slide_show(terminal, paint); }, options);
    CellBuffer frame(options.size);
    CellFitter fitter({terminal.depth.value(), true});
    for (int number = 0; number < frames; ++number) {
        paint(frame, number);
        const CellBuffer wanted = numbered_frame(frame, number);
        const auto is_shown = [&] {
            for (int y = options.size.height - 1; y >= 0; --y)
                for (int x = 0; x < options.size.width; ++x)
                    if (!look_alike(fitter.fitted(wanted.at({x, y})), pty.screen().at({x, y})))
                        return false;
            return true;
        };
        REQUIRE_NOTHROW(pty.wait_until(is_shown, fmt::format("frame {}", number)));
        pty.send(" ");
    }
}

void scribble(CellBuffer& frame, int seed) {
    Rng rng(static_cast<std::uint64_t>(seed));
    const std::vector colors{Color(rgb(0x000005)), Color(rgb(0xffffff)), Color(rgb(0xc08040)),
                             Color::palette(3),    Color::palette(12),   Color::palette(200)};
    const std::vector<std::string> words{"box", "倉庫番", "e\u0301a", "#######", "╭──╮", "    "};
    for (int stroke = 0; stroke < 12; ++stroke) {
        const Rect area{rng.between(-2, frame.size().width), rng.between(0, frame.size().height),
                        rng.between(1, 20), rng.between(1, 4)};
        Style style{rng.pick(colors), rng.below(4) == 0 ? Color() : rng.pick(colors)};
        if (rng.below(2) == 0) {
            frame.fill(area, {rng.below(3) == 0 ? U' ' : U'▀', style});
            continue;
        }
        style.bold = rng.below(4) == 0;
        style.reverse = rng.below(4) == 0;
        style.underline = rng.below(4) == 0;
        frame.write(area, rng.pick(words), style);
    }
}

/// Shows what it knows, and does what the keys say.
int run_reporter(const TerminalOptions& options) {
    const auto terminal = open_terminal(options);
    std::jthread worker;
    for (std::string last = "ready";;) {
        CellBuffer frame(terminal->size());
        frame.write(frame.bounds(),
                    fmt::format("{} {}x{}", last, frame.size().width, frame.size().height));
        terminal->draw(frame);
        last = "woken";
        for (const Event& event : terminal->wait({})) {
            const auto* const key = std::get_if<Key>(&event);
            if (key == nullptr)
                return 3;
            last = key_name(*key);
            if (last == "q")
                return 0;
            if (last == "w")
                worker = std::jthread([&] { terminal->wake(); });
            else if (last == "y")
                last = terminal->copy("lUrd\x1b") ? "copied" : "refused";
            else if (last == "m")
                terminal->report_mouse(false);
            else if (last == "b")
                std::this_thread::sleep_for(Pty::patience);
        }
    }
}

int run_reporter_by_default() {
    return run_reporter({});
}

} // namespace

TEST_CASE("every cell on the screen is the cell that was drawn", "[term]") {
    const auto depth =
        GENERATE(ColorDepth::truecolor, ColorDepth::ansi256, ColorDepth::ansi16, ColorDepth::none);
    const std::string term = GENERATE("xterm-256color", "tmux-256color", "no-such-terminal");
    const bool solid_blocks = GENERATE(false, true);
    CAPTURE(depth, term, solid_blocks);
    check_slide_show({.depth = depth, .solid_blocks = solid_blocks},
                     {.size = {40, 12}, .environment = {{"TERM", term}}}, scribble, 30);
}

TEST_CASE("colours stay exact when there are more pairs than are kept", "[term]") {
    const auto noise = [](CellBuffer& frame, int seed) {
        Rng rng(static_cast<std::uint64_t>(seed));
        const auto any_color = [&] { return Color(rgb(static_cast<std::uint32_t>(rng.next()))); };
        // The top rows stay, so a pair that was redefined under them would show.
        for (int y = seed == 0 ? 0 : 4; y < frame.size().height; ++y)
            for (int x = 0; x < frame.size().width; ++x)
                frame.put({x, y}, {U'▀', {any_color(), any_color()}});
    };
    check_slide_show({.depth = ColorDepth::truecolor}, {.size = {100, 40}}, noise, 9);
}

TEST_CASE("the terminal reports keys, a new size and a worker's call", "[term]") {
    Pty pty([] { return run_reporter({.max_size = {100, 50}}); });
    pty.wait_for("ready 80x24");
    pty.press("Ctrl+F3");
    pty.wait_for("Ctrl+F3 80x24");
    pty.press("Esc");
    pty.wait_for("Esc 80x24");
    pty.press("w");
    pty.wait_for("woken 80x24");
    pty.resize({300, 30});
    pty.wait_for("woken 100x30");
    pty.press("q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
}

TEST_CASE("copied text travels in base64, and mouse reports can be turned off", "[term]") {
    Pty pty(run_reporter_by_default);
    pty.wait_for("ready");
    CHECK(pty.screen().changed_modes() == std::set{25, 1002, 1006, 1049, 2004});
    pty.send("ym");
    pty.wait_for("m 80x24");
    CHECK(pty.output().find("\x1b]52;c;bFVyZBs=\a") != std::string::npos);
    CHECK(pty.screen().changed_modes() == std::set{25, 1049, 2004});
}

TEST_CASE("a second request to end stops a program that is too busy for the first", "[term]") {
    Pty pty(run_reporter_by_default);
    pty.wait_for("ready");
    pty.press("b");
    pty.wait_for_quiet();
    pty.signal(SIGINT);
    pty.signal(SIGTERM);
    CHECK(pty.wait_for_exit() > 128);
    CHECK(pty.is_restored());
}

TEST_CASE("replies that are still on their way at the end do not reach the shell", "[term]") {
    Pty pty(
        [] {
            open_terminal({}).reset();
            std::array<char, 64> line{};
            fmt::print("shell\n");
            std::fflush(stdout);
            return static_cast<int>(read(STDIN_FILENO, line.data(), line.size()));
        },
        {.link = {.round_trip = 50ms}});
    pty.wait_for("shell");
    pty.send("ls\n");
    CHECK(pty.wait_for_exit() == 3);
}

TEST_CASE("a terminal that cannot be used is refused in one line", "[term]") {
    Pty pty(
        [] {
            try {
                return run_reporter({});
            } catch (const Error& error) {
                fmt::print(stderr, "{}\n", error.what());
                return 2;
            }
        },
        {.environment = {{"TERM", "dumb"}}});
    CHECK(pty.wait_for_exit() == 2);
    CHECK(pty.output() == "TERM=dumb is not an ANSI terminal that can move its cursor\r\n");
}

} // namespace sokotty::test
