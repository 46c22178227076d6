#include "cli/level_options.h"
#include "support/catch.h"
#include "support/run_cli.h"

#include <sstream>

namespace sokotty::test {
namespace {

std::string printed(const std::vector<std::string>& words, bool to_terminal,
                    std::string_view text) {
    std::istringstream in;
    std::ostringstream out;
    const cli::Arguments arguments({.options = cli::output_option()}, words);
    cli::write_output(arguments, {in, out, out, to_terminal}, text);
    return out.str();
}

} // namespace

TEST_CASE("output is exact in a file or a pipe, and cleaned on a terminal", "[cli]") {
    const std::string text = "Title: \x1b[2J\n #\n";
    const TemporaryFolder folder;
    const std::string file = folder.path() / "out.sok";
    CHECK(printed({"-o", file}, true, text).empty());
    CHECK(file_contents(file) == text);
    CHECK(printed({}, false, text) == text);
    CHECK(printed({"-o", "-"}, true, text) == "Title: \ufffd[2J\n #\n");
}

TEST_CASE("the flag --numbered says so when a level's numbers cannot be used", "[cli]") {
    const std::string level = "#####\n#@$.#\n#####\nboxorder: 1\ngoalorder: 2\n";
    CHECK(run_cli({"verify", "-", "--moves", "R"}, level).err.empty());
    const CliResult result = run_cli({"verify", "-", "--moves", "R", "--numbered"}, level);
    CHECK(result.status == 0);
    CHECK(result.err.find("level 1: boxorder and goalorder do not match") != std::string::npos);
}

} // namespace sokotty::test
