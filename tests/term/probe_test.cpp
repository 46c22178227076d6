#include "term/probe.h"

#include "support/catch.h"
#include "term/input_parser.h"

namespace sokotty::term {
namespace {

using enum ColorDepth;

constexpr EntryColors many{256, false};

/// Returns what the probe sends in answer.
std::string hear(Probe& probe, std::string_view bytes) {
    std::string sent;
    for (const Input& input : InputParser({}, 0).feed(bytes, {}))
        sent += probe.hear(std::get<Reply>(input));
    return sent;
}

Probe started(const std::string& term, EntryColors colors) {
    Probe probe(depth_from({.term = term}, colors));
    CHECK(probe.start().find("\x1bP") == std::string_view::npos);
    return probe;
}

} // namespace

TEST_CASE("the first rule about the environment that applies gives the depth", "[term]") {
    const auto check = [](const Environment& environment, EntryColors colors, ColorDepth depth,
                          bool settled) {
        const DepthFinding finding = depth_from(environment, colors);
        CAPTURE(environment.term, finding.reason);
        CHECK(finding.depth == depth);
        CHECK(finding.settled == settled);
    };
    check({.term = "xterm-kitty", .no_color = true}, many, none, true);
    check({.term = "vt100", .colorterm = "truecolor"}, {-1}, none, true);
    check({.term = "linux", .colorterm = "truecolor"}, {8}, ansi16, true);
    check({.term = "screen", .colorterm = "truecolor"}, {8}, ansi256, false);
    check({.term = "xterm", .colorterm = "24bit", .in_screen = true}, {8}, ansi256, false);
    check({.term = "screen", .colorterm = "24bit", .in_tmux = true}, {8}, truecolor, true);
    check({.term = "xterm-direct"}, {0x1000000, true}, truecolor, true);
    check({.term = "xterm-ghostty"}, many, truecolor, true);
    check({.term = "xterm-256color", .colorterm = "yes"}, many, ansi256, false);
    check({.term = "xterm"}, {8}, ansi16, false);
}

TEST_CASE("a terminal that is known by its first answers is sent no DCS", "[term]") {
    struct Known {
        std::string answers;
        std::string name;
        ColorDepth depth;
    };
    for (const Known& known : std::vector<Known>{
             {"\x1b[>65;7006;1c\x1b[?65;1;9c", "VTE", truecolor},
             {"\x1bP>|kitty(0.26.5)\x1b\\\x1b[>1;4000;26c\x1b[?62;c", "kitty(0.26.5)", truecolor},
             {"\x1bP>|tmux 3.3a\x1b\\\x1b[>84;0;0c\x1b[?1;2c", "tmux 3.3a", truecolor},
             {"\x1b[>0;136;0c\x1b[?6c", "PuTTY", truecolor},
             {"\x1b[>83;40900;0c\x1b[?1;2c", "GNU screen", ansi256},
             {"\x1b[>1;10;0c\x1b[?62c", "mosh", ansi256},
             {"\x1b[>1;95;0c\x1b[?1;2c", "Terminal.app", ansi256},
             {"\x1b[?1;2c", "", ansi16}}) {
        Probe probe = started("xterm", {8});
        CAPTURE(known.name);
        CHECK(hear(probe, known.answers).empty());
        CHECK(probe.name() == known.name);
        CHECK(probe.finding().depth == known.depth);
        CHECK_FALSE(probe.is_waiting());
    }
}

TEST_CASE("an unknown terminal of the VT220 class is asked about colour itself", "[term]") {
    Probe probe = started("xterm-256color", many);
    CHECK(hear(probe, "\x1bP>|XTerm(379)\x1b\\\x1b[>41;379;0c\x1b[?64;1c").find("\x1bP$qm") !=
          std::string::npos);
    CHECK(probe.is_waiting());
    const auto [answer, depth] = GENERATE(
        table<std::string, ColorDepth>({{"\x1bP1$r0;48:2::1:2:3m\x1b\\", truecolor},
                                        {"\x1bP1$r48;2;1;2;3m\x1b\\", truecolor},
                                        {"\x1bP0$r\x1b\\\x1bP1+r524742=38\x1b\\", truecolor},
                                        {"\x1bP1$r0;48:5:16m\x1b\\\x1bP0+r524742\x1b\\", ansi256},
                                        {"", ansi256}}));
    CHECK(hear(probe, answer + "\x1b[?64;1c").empty());
    CHECK(probe.finding().depth == depth);
    CHECK_FALSE(probe.is_waiting());
}

TEST_CASE("tmux is told from GNU screen, though both may say TERM=screen", "[term]") {
    Probe probe = started("screen", {8});
    hear(probe, "\x1b[>84;0;0c");
    CHECK(probe.finding().depth == truecolor);
}

TEST_CASE("answers never overrule NO_COLOR", "[term]") {
    Probe probe(depth_from({.term = "xterm", .no_color = true}, many));
    CHECK_FALSE(probe.start().empty());
    CHECK(hear(probe, "\x1bP>|foot\x1b\\\x1b[?62c").empty());
    CHECK(probe.finding().depth == none);
}

} // namespace sokotty::term
