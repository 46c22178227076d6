#include "term/probe.h"

#include "support/catch.h"
#include "term/input_parser.h"
#include "term/sequences.h"

namespace sokotty::term {
namespace {

using enum ColorDepth;
using namespace std::chrono_literals;

constexpr EntryColors many{256, false};

/// Returns what the probe sends in answer.
std::string answer(Probe& probe, std::string_view bytes, Instant now = {}) {
    std::string sent;
    for (const Input& input : InputParser({}, 0).feed(bytes, {}))
        sent += probe.take(std::get<Reply>(input), now);
    return sent;
}

Probe started(const std::string& term, EntryColors colors,
              GraphicsChoice graphics = GraphicsChoice::none) {
    Probe probe(depth_from({.term = term}, colors));
    CHECK(probe.start({.graphics = graphics}, {}).find_first_of("P_") == std::string::npos);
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
             {"\x1b[>41;320;0c\x1b[?64;1c", "Termux", truecolor},
             {"\x1b[>1;10;0c\x1b[?62c", "mosh", ansi256},
             {"\x1b[>1;95;0c\x1b[?1;2c", "Terminal.app", ansi256},
             {"\x1b[?1;2c", "", ansi16}}) {
        Probe probe = started("xterm", {8});
        CAPTURE(known.name);
        CHECK(answer(probe, known.answers).empty());
        CHECK(probe.answers().name == known.name);
        CHECK(probe.colors().depth == known.depth);
        CHECK_FALSE(probe.is_waiting());
    }
}

TEST_CASE("an unknown terminal of the VT220 class is asked about colour itself", "[term]") {
    Probe probe = started("xterm-256color", many);
    CHECK(answer(probe, "\x1bP>|XTerm(379)\x1b\\\x1b[>41;379;0c\x1b[?64;1c").find("\x1bP$qm") !=
          std::string::npos);
    CHECK(probe.is_waiting());
    const auto [reply, depth] = GENERATE(
        table<std::string, ColorDepth>({{"\x1bP1$r0;48:2::1:2:3m\x1b\\", truecolor},
                                        {"\x1bP1$r48;2;1;2;3m\x1b\\", truecolor},
                                        {"\x1bP0$r\x1b\\\x1bP1+r524742=38\x1b\\", truecolor},
                                        {"\x1bP1$r0;48:5:16m\x1b\\\x1bP0+r524742\x1b\\", ansi256},
                                        {"", ansi256}}));
    CHECK(answer(probe, reply + "\x1b[?64;1c").empty());
    CHECK(probe.colors().depth == depth);
    CHECK_FALSE(probe.is_waiting());
}

TEST_CASE("tmux is told from GNU screen, though both may say TERM=screen", "[term]") {
    Probe probe = started("screen", {8});
    answer(probe, "\x1b[>84;0;0c");
    CHECK(probe.colors().depth == truecolor);
}

TEST_CASE("answers never overrule NO_COLOR", "[term]") {
    Probe probe(depth_from({.term = "xterm", .no_color = true}, many));
    CHECK_FALSE(probe.start({.graphics = GraphicsChoice::none}, {}).empty());
    CHECK(answer(probe, "\x1bP>|foot\x1b\\\x1b[?62c").empty());
    CHECK(probe.colors().depth == none);
}

TEST_CASE("pictures are used only where they are known to work", "[term]") {
    struct Case {
        std::string name;
        std::string attributes;
        std::string details;
        std::optional<Protocol> protocol;
    };
    static_cast<void>(adopt_locale({})); // Placeholders need a locale that knows their widths.
    const std::string agrees = "\x1b_Gi=1;OK\x1b\\";
    for (const Case& terminal :
         std::vector<Case>{{"kitty(0.28.0)", "62", agrees, Protocol::placeholders},
                           {"kitty(1.2.0)", "62", agrees, Protocol::placeholders},
                           {"ghostty 1.1.3", "62;22", agrees, Protocol::placeholders},
                           {"kitty(0.26.5)", "62", agrees, Protocol::placements},
                           {"Konsole 22.12.3", "62;1;4", agrees, Protocol::placements},
                           {"Konsole 22.12.3", "62;1;4", "", {}},
                           {"kitty(0.41.1)", "62", "\x1b_Gi=1;EINVAL:no\x1b\\", {}},
                           {"WezTerm 20240203", "65;4;6", "", Protocol::sixel},
                           {"", "61;4;6", "", Protocol::sixel}, // Windows Terminal.
                           {"XTerm(379)", "63;1;2;4", "\x1b[?1;0;1024S", Protocol::sixel},
                           {"XTerm(379)", "63;1;2;4", "\x1b[?1;0;16S", {}},
                           {"XTerm(379)", "64;1;2;6", "", {}},
                           {"", "4;6", "", {}},
                           {"Zellij(4001)", "62;4", "", {}}}) {
        CAPTURE(terminal.name, terminal.details);
        Probe probe = started("xterm-256color", many, GraphicsChoice::automatic);
        const std::string end = "\x1b[?" + terminal.attributes + "c";
        const std::string sent = answer(probe, "\x1bP>|" + terminal.name + "\x1b\\" + end);
        if (!terminal.details.starts_with("\x1b_") && !terminal.name.starts_with("Konsole"))
            CHECK(sent.find("\x1b_") == std::string::npos);
        answer(probe, terminal.details + end + end);
        REQUIRE(probe.has_decided());
        const auto found = [&](std::optional<Extent> cell) {
            const auto route =
                pictures_from(probe.answers(), GraphicsChoice::automatic, cell).route;
            return route ? std::optional(route->protocol) : std::nullopt;
        };
        CHECK(found(Extent{10, 20}) == terminal.protocol);
        CHECK_FALSE(found(std::nullopt));
        CHECK_FALSE(found(Extent{800, 1}));
    }
}

TEST_CASE("the link is timed by the first frame, or else by padding", "[term]") {
    const Instant asked;
    const std::string end = "\x1b[?62;4c";
    Probe probe = started("foot", many, GraphicsChoice::automatic);
    probe.sent(30'000);
    answer(probe, "\x1bP>|foot\x1b\\" + end, asked + 40ms);
    SECTION("a quick first frame is enough") {
        CHECK(answer(probe, end, asked + 100ms).empty());
        CHECK(probe.answers().is_fast);
    }
    SECTION("a slow one may be the terminal's drawing") {
        CHECK(answer(probe, end, asked + 1s).size() > 16'000);
        CHECK(answer(probe, end, asked + 2s).size() > 16'000);
        const auto took = GENERATE(60ms, 550ms);
        CHECK(answer(probe, end, asked + 2s + took).empty());
        CHECK(probe.answers().is_fast == (took == 60ms));
    }
    CHECK(probe.has_decided());
}

TEST_CASE("the terminal beyond tmux is asked three times, and then left alone", "[term]") {
    Probe probe = started("tmux-256color", many, GraphicsChoice::automatic);
    const std::string question = answer(probe, "\x1bP>|tmux 3.5a\x1b\\\x1b[?1;2;4c");
    CHECK(question.starts_with("\x1bPtmux;"));
    CHECK(probe.expire(probe.deadline().value()) == question);
    CHECK(probe.expire(probe.deadline().value()) == question);
    CHECK(probe.expire(probe.deadline().value()).empty());
    CHECK_FALSE(probe.deadline());
    const PictureFinding finding =
        pictures_from(probe.answers(), GraphicsChoice::automatic, Extent{10, 20});
    CHECK_FALSE(finding.route);
    CHECK(finding.advice.find("allow-passthrough") != std::string::npos);
}

TEST_CASE("no copy is longer than the terminal can hold", "[term]") {
    const auto longest = [](const Environment& environment, std::string_view replies) {
        Probe probe = started(environment.term, many);
        answer(probe, replies);
        return longest_copy(environment, probe.answers());
    };
    CHECK(longest({.term = "screen"}, "") == 0);
    CHECK(longest({.term = "xterm"}, "\x1b[>83;40900;0c\x1b[?1;2c") == 0);
    CHECK(longest({.term = "linux"}, "") == 0);
    CHECK(longest({.term = "screen"}, "\x1b[>84;0;0c\x1b[?1;2c") > 1'000'000);
    const std::size_t termux = longest({.term = "xterm"}, "\x1b[>41;320;0c\x1b[?64;1c");
    CHECK(termux > 0);
    CHECK(clipboard_offer(std::string(termux, 'r')).size() < 8192);
}

} // namespace sokotty::term
