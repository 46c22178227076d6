// However the real program ends or pauses, the terminal is left as it was found.
#include "end_to_end/yard.h"
#include "support/catch.h"

#include <sys/resource.h>

#include <csignal>

namespace sokotty::test {

TEST_CASE("a signal that asks the game to end restores the terminal", "[end_to_end]") {
    Pty pty(play_yard(), with_yard());
    pty.wait_for("Moves 0");
    CHECK_FALSE(pty.is_restored());
    pty.signal(GENERATE(SIGINT, SIGTERM, SIGHUP));
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
}

TEST_CASE("a crash restores the terminal", "[end_to_end]") {
    const int signal = GENERATE(SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT);
    Pty pty(
        [] {
            const rlimit no_core{};
            setrlimit(RLIMIT_CORE, &no_core);
            return execute(play_yard());
        },
        with_yard());
    pty.wait_for("Moves 0");
    pty.signal(signal);
    CHECK(pty.wait_for_exit() == 128 + signal);
    CHECK(pty.is_restored());
}

TEST_CASE("Ctrl+Z gives the shell its terminal, and fg takes it back", "[end_to_end]") {
    Pty pty({"bash", "--norc", "--noediting", "-i"},
            with_yard({.environment = {{"GAME", sokotty_command().front()}, {"PS1", "shell>"}}}));
    pty.wait_for("shell>");
    pty.send("$GAME yard.sok --view ascii\n");
    pty.wait_for("Moves 0");
    pty.send(arrow_bytes("r"));
    pty.wait_for("Moves 1");
    const std::set<int> modes = pty.screen().changed_modes();
    pty.press("Ctrl+Z");
    pty.wait_for("Stopped");
    CHECK(pty.is_restored());

    SECTION("at the size that it has by then") {
        pty.resize({120, 40});
        pty.send("fg\n");
        pty.wait_for("Moves 1");
        CHECK(pty.screen().find("Moves 1").value().y > 30);
        CHECK(pty.screen().changed_modes() == modes);
        pty.send(arrow_bytes("RR"));
        pty.wait_for("Solved");
        pty.press("q");
        pty.wait_until([&] { return pty.is_restored(); }, "the shell");
    }
    SECTION("unless the game is killed meanwhile") {
        pty.send("kill %1; while kill -0 %1 2>&-; do jobs >/dev/null; done; echo gone$?\n");
        pty.wait_for("gone0");
        CHECK(pty.is_restored());
    }
}

TEST_CASE("without a terminal the game says so", "[end_to_end]") {
    Pty pty({"sh", "-c", "\"$0\" yard.sok >/dev/null", sokotty_command().front()}, with_yard());
    CHECK(pty.wait_for_exit() == 2);
    CHECK(pty.shows("not a terminal"));
    CHECK(pty.is_restored());
}

} // namespace sokotty::test
