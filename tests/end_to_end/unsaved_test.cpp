#include "support/catch.h"
#include "support/pty.h"
#include "support/run_cli.h"

namespace sokotty::test {

TEST_CASE("quitting with unsaved moves says so, and leaves them to be imported", "[end_to_end]") {
    const TemporaryFolder temporary;
    Pty pty(sokotty_command({"hall.sok"}),
            {.size = {200, 24},
             .environment = {{"TMPDIR", temporary.path()}},
             .files = {{"hall.sok", "#######\n#@$  .#\n#######\n"}, {".local", "in the way"}}});
    pty.wait_for("Moves 0");
    pty.press("Right");
    pty.wait_for("Moves 1");
    pty.press("Ctrl+C");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.shows("not saved"));
    const std::string rescued = std::filesystem::directory_iterator(temporary.path())->path();
    CHECK(pty.shows("sokotty import " + rescued));
    CHECK(run_cli({"import", rescued}).out.ends_with("1 position.\n"));
}

TEST_CASE("quitting the editor with a draft says how to go on", "[end_to_end]") {
    Pty pty(sokotty_command({"edit"}), {.size = {200, 24}});
    pty.wait_for("nothing drawn yet");
    pty.send("#");
    pty.wait_for("no player");
    pty.press("Ctrl+C");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.shows("'sokotty edit' opens it"));
}

} // namespace sokotty::test
