#include "support/catch.h"
#include "support/pty.h"
#include "support/run_cli.h"

namespace sokotty::test {

TEST_CASE("doctor says what was found, why, and how to get more", "[term]") {
    Pty pty(sokotty_command({"doctor"}), {.environment = {{"TERM", "no-such-terminal"}}});
    CHECK(pty.wait_for_exit() == 0);
    CAPTURE(pty.screen().text());
    CHECK(pty.shows("it has no terminfo entry"));
    CHECK(pty.shows("256 colours, because its terminfo entry has 256 colours"));
    CHECK(pty.shows("COLORTERM=truecolor"));
    CHECK(pty.shows("answers in"));
    CHECK(pty.is_restored());
    const Color band =
        pty.screen().at({40, pty.screen().find("rainbow").value().y}).style.background;
    CHECK((!band.is_default() && !band.is_direct()));
}

TEST_CASE("doctor draws its test card at the depth that is asked for", "[term]") {
    const CliResult result = run_cli({"doctor", "--color", "truecolor"});
    CHECK(result.out.find("not a terminal") != std::string::npos);
    CHECK(result.out.find("48;2;") != std::string::npos);
    CHECK(run_cli({"doctor"}).out.find('\x1b') == std::string::npos);
}

TEST_CASE("doctor copes with a silent terminal and odd variables", "[term]") {
    Pty pty(sokotty_command({"doctor"}),
            {.environment = {{"TERM", "x\x1b[?5h"}, {"LC_ALL", "C"}}, .answers = false});
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.shows("no answer"));
    CHECK(pty.shows("ASCII, because the locale is C"));
    CHECK(pty.is_restored());
}

} // namespace sokotty::test
