// The real program on poor terminals, and under odd input.
#include "cells/text.h"
#include "end_to_end/yard.h"
#include "support/catch.h"
#include "support/process.h"
#include "term/open.h"

#include <algorithm>
#include <thread>

namespace sokotty::test {
namespace {

using namespace std::chrono_literals;
using Variables = std::map<std::string, std::string>;

/// Visits the other screens, solves the level and leaves. Gives all that was sent.
std::string output_of_game(const Variables& environment, bool answers = true) {
    Pty pty(play_yard(), with_yard({.environment = environment, .answers = answers}));
    pty.wait_for("Moves 0");
    for (const char* key : {"?", "q", "T", "q", "f", "Esc"}) {
        pty.press(key);
        pty.wait_for_quiet(20ms);
    }
    pty.send(arrow_bytes(yard_solution));
    pty.wait_for("Solved");
    pty.press("q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
    return pty.output();
}

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

bool is_ascii(const std::string& text) {
    return std::all_of(text.begin(), text.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// ncurses sets each colour in an SGR sequence of its own.
bool sets_color(const std::string& output) {
    for (auto start = output.find("\x1b["); start != std::string::npos;
         start = output.find("\x1b[", start + 1)) {
        const std::size_t end = output.find_first_not_of("0123456789;", start + 2);
        if (output[end] == 'm' && std::strtol(&output[start + 2], nullptr, 10) >= 30)
            return true;
    }
    return false;
}

} // namespace

TEST_CASE("an unknown or missing TERM is taken for an xterm", "[end_to_end]") {
    const std::string term = GENERATE("xterm-of-the-future", "../../x", "");
    CHECK(holds(output_of_game({{"TERM", term}}), "48;5;"));
}

TEST_CASE("a terminal that answers no question is played all the same", "[end_to_end]") {
    CHECK(holds(output_of_game({}, false), "48;5;"));
}

TEST_CASE("a UTF-8 locale that is not installed still gives half blocks", "[end_to_end]") {
    const std::string locale = GENERATE("xx_YY.UTF-8", "UTF-8", "");
    CHECK(holds(output_of_game({{"LANG", locale}}), "▀"));
}

TEST_CASE("other locales get nothing but ASCII", "[end_to_end]") {
    const std::string locale = GENERATE("C", "POSIX", "xx_YY.ISO-8859-1");
    CHECK(is_ascii(output_of_game({{"LC_ALL", locale}})));
}

TEST_CASE("a vt100 gets ASCII, no colour and no questions about it", "[end_to_end]") {
    const std::string output = output_of_game({{"TERM", "vt100"}, {"COLORTERM", "truecolor"}});
    CHECK(is_ascii(output));
    CHECK_FALSE(sets_color(output));
    CHECK_FALSE(holds(output, "\x1b[>"));
}

TEST_CASE("the Linux console gets 16 colours and no questions about them", "[end_to_end]") {
    const std::string output = output_of_game({{"TERM", "linux"}});
    CHECK(sets_color(output));
    for (const char* unwanted : {"[38;", "[48;", "\x1b[>", "\x1bP"})
        CHECK_FALSE(holds(output, unwanted));
}

TEST_CASE("the Linux console gets signs that its fonts have, and no colour that sticks",
          "[end_to_end]") {
    const std::string output = output_of_game({{"TERM", "linux"}});
    for (const char32_t glyph : to_utf32(output))
        if (glyph > 0xFF)
            REQUIRE(std::u32string_view(U"─│┌┐└┘├┤┬┴┼█░▒■•♦←↑→↓▲▼").find(glyph) !=
                    std::u32string_view::npos);
    for (char bright = '0'; bright <= '7'; ++bright)
        CHECK_FALSE(holds(output, std::string("\x1b[9") + bright + 'm'));
}

TEST_CASE("NO_COLOR means no colour", "[end_to_end]") {
    CHECK_FALSE(sets_color(output_of_game({{"NO_COLOR", "1"}, {"COLORTERM", "truecolor"}})));
}

TEST_CASE("the depth rises when the terminal says who it is, however late", "[end_to_end]") {
    Pty pty(play_yard(), with_yard({.answers = false}));
    pty.wait_for("Moves 0");
    CHECK_FALSE(shows_direct_color(pty.screen()));
    pty.send("\x1bP>|WezTerm 20240203\x1b\\\x1b[?65;4c");
    pty.wait_until([&] { return shows_direct_color(pty.screen()); }, "direct colour");
    pty.send(arrow_bytes("u"));
    CHECK_NOTHROW(pty.wait_for("Moves 1"));
}

TEST_CASE("no window is too small to start in, or to pass through", "[end_to_end]") {
    Pty pty(play_yard(), with_yard({.size = {2, 1}}));
    pty.wait_until([&] { return pty.screen().changed_modes().contains(2004); }, "the start");
    for (const ScreenSize size : {ScreenSize{3, 2}, {10, 3}, {200, 2}, {4, 60}, {19, 5}}) {
        pty.resize(size);
        pty.wait_for_quiet(20ms);
    }
    pty.resize({24, 8});
    pty.wait_for("Moves 0");
    pty.send(arrow_bytes(yard_solution));
    pty.resize({80, 24});
    CHECK_NOTHROW(pty.wait_for("Solved"));
}

TEST_CASE("no key of a flood is lost", "[end_to_end]") {
    std::string moves;
    for (int lap = 0; lap < 2500; ++lap)
        moves += "uldr";
    Pty pty(play_yard(), with_yard());
    pty.wait_for("Moves 0");
    pty.send(arrow_bytes(moves.append(yard_solution)));
    pty.wait_for("Solved");
    CHECK_NOTHROW(pty.wait_for("Moves 10003"));
}

TEST_CASE("keys that arrive a byte at a time are the same keys", "[end_to_end]") {
    Pty pty(play_yard(), with_yard());
    pty.wait_for("Moves 0");
    pty.wait_for_quiet();
    // After its first byte only, a sequence may wait a long time.
    for (const char* piece : {"\x1b[", "C", "\x1bO", "C", "\x1b[1", ";", "1", "C"}) {
        pty.send(piece);
        pty.wait_until([&] { return is_asleep(pty.pid()); }, "the piece to be read");
    }
    CHECK_NOTHROW(pty.wait_for("Solved"));
}

TEST_CASE("a paste is never keys, however large", "[end_to_end]") {
    const std::size_t size = GENERATE(std::size_t{100}, TerminalOptions().max_paste_bytes + 1);
    Pty pty(play_yard(), with_yard());
    pty.wait_for("Moves 0");
    pty.paste("\x03\x1b[A" + std::string(size, 'q'));
    pty.send(arrow_bytes(yard_solution));
    pty.wait_for("Solved");
    CHECK_NOTHROW(pty.wait_for("Moves 3"));
}

TEST_CASE("no title, file name or paste can send the terminal a command", "[end_to_end]") {
    const std::string attack = "A\x1b]2;owned\a\x1b[?5h\xc2\x9b?5h\xe2\x80\xaeZ";
    const std::string name = attack + ".sok";
    const std::string level =
        "#####\n#@$.#\n#####\nTitle: " + attack + "\nAuthor: " + attack + "\n";
    const auto check_harmless = [](const std::string& output) {
        for (const char* command : {"\x1b]2;", "\x1b[?5h", "\xc2\x9b", "\xe2\x80\xae"})
            CHECK_FALSE(holds(output, command));
    };
    const TemporaryFolder home;
    const PtyOptions options{.home = home.path(), .files = {{name, level}}};

    Pty game(sokotty_command({name}), options);
    game.wait_for("Moves 0");
    for (const std::string& input : {std::string("i"), std::string("\x1b"), std::string("b"),
                                     std::string("\x1b"), std::string(":")}) {
        game.send(input);
        game.wait_for_quiet();
    }
    game.paste(attack);
    game.press("Enter");
    game.wait_for_quiet();
    game.paste(level);
    game.wait_for_quiet();
    CHECK(holds(game.output(), "owned"));
    check_harmless(game.output());

    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{"list", name},
                                               {"show", name},
                                               {"verify", name, "--moves", attack},
                                               {"solve", name},
                                               {"convert", name, "--to", "sok"},
                                               {"import", name},
                                               {"list"},
                                               {"progress"},
                                               {"export"},
                                               {"missing" + attack},
                                               {"skin", "info", name}}) {
        CAPTURE(words.front());
        Pty command(sokotty_command(words), options);
        command.wait_for_exit();
        check_harmless(command.output());
    }
}

TEST_CASE("an idle game sends nothing and does not wake", "[end_to_end]") {
    Pty pty(play_yard(), with_yard());
    pty.wait_for("Moves 0");
    pty.send(arrow_bytes("rR"));
    pty.wait_for("Moves 2");
    // A game with any timer of up to this length never passes.
    const auto rests = [&] {
        const std::pair before(pty.output().size(), wake_ups(pty.pid()));
        std::this_thread::sleep_for(2500ms);
        pty.pump();
        return before == std::pair(pty.output().size(), wake_ups(pty.pid()));
    };
    pty.wait_for_quiet(500ms);
    CHECK_NOTHROW(pty.wait_until(rests, "rest"));
}

TEST_CASE("on a stalled link frames are dropped, and keys are not", "[end_to_end]") {
    Pty pty(play_yard({"--no-animation"}), with_yard({.size = {200, 50}}));
    pty.wait_for("Moves 0");
    pty.wait_for_quiet();
    const std::size_t before = pty.output().size();
    // Nothing is read meanwhile, so the game hears no answers.
    for (int move = 0; move < 200; ++move) {
        pty.send(arrow_bytes(move % 2 == 0 ? "u" : "d"));
        std::this_thread::sleep_for(2ms);
    }
    pty.wait_for("Moves 200");
    CHECK(pty.output().size() - before < 30'000);
}

} // namespace sokotty::test
