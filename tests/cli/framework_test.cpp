#include "cells/text.h"
#include "cli/help.h"
#include "cli/json.h"
#include "cli/run.h"
#include "core/error.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/paths.h"
#include "support/run_cli.h"

#include <iterator>
#include <set>
#include <sstream>

namespace sokotty::test {
namespace {

using Words = std::vector<std::string>;

Words words_of(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

cli::Arguments parsed(const Words& words) {
    using cli::Kind;
    const cli::Command command{
        .options = {{.name = "FILE", .kind = Kind::path, .required = true},
                    {.name = "--count", .kind = Kind::integer, .min = 1, .max = 9, .fallback = "3"},
                    {.name = "--time", .kind = Kind::number, .max = 60},
                    {.name = "--at", .kind = Kind::square},
                    {.name = "--by", .kind = Kind::choice, .choices = {"foot", "cart"}},
                    {.name = "--output", .kind = Kind::path, .alias = "-o"},
                    {.name = "--quiet", .excludes = "--output"}}};
    return {command, words};
}

std::string refusal(const std::string& line) {
    try {
        (void)parsed(words_of(line));
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

TEST_CASE("options are read in any order and spelling", "[cli]") {
    const cli::Arguments arguments =
        parsed({"--time=1.5", "-o", "-", "-", "--at", "4, 2", "--by", "foot", "--by", "cart"});
    CHECK(arguments.text("FILE") == "-");
    CHECK(arguments.text("--output") == "-");
    CHECK(arguments.number("--time") == 1.5);
    CHECK(arguments.square("--at") == Point{4, 2});
    CHECK(arguments.text("--by") == "cart");
    CHECK(arguments.integer("--count") == 3);
    CHECK_FALSE(arguments.has("--quiet"));
    CHECK(parsed({"--", "--quiet"}).text("FILE") == "--quiet");
    CHECK(parsed({"[a,b]"}).text("FILE") == "[a,b]");
    CHECK(parsed({"a", "-o", "[a,b]"}).text("--output") == "[a,b]");
}

TEST_CASE("wrong usage names the option and what it takes", "[cli]") {
    CHECK(refusal("") == "FILE is missing");
    CHECK(refusal("a b") == "unexpected argument 'b'");
    CHECK(refusal("a --loud") == "unknown option '--loud'");
    CHECK(refusal("a --count") == "--count needs a value");
    CHECK(refusal("a --count 0") == "--count takes a whole number from 1 to 9, not '0'");
    CHECK(refusal("a --count 2x") == "--count takes a whole number from 1 to 9, not '2x'");
    CHECK(refusal("a --time nan") == "--time takes a number from 0 to 60, not 'nan'");
    CHECK(refusal("a --at 3") == "--at takes COL,ROW such as 3,2, not '3'");
    CHECK(refusal("a --by air") == "--by takes one of foot, cart, not 'air'");
    CHECK(refusal("a --quiet -o b") == "give --output or --quiet, not both");
}

TEST_CASE("every command has help that names its options and fits 80 columns", "[cli]") {
    for (const cli::Command& command : cli::all_commands()) {
        INFO(cli::full_name(command));
        const CliResult result = run_cli(words_of(command.name + " --help"));
        CHECK(result.status == 0);
        CHECK(result.err.empty());
        CHECK(result.out.starts_with("Usage: " + cli::full_name(command) + ' '));
        CHECK(text_width(command.summary) <= 60);
        std::set<std::string> names;
        for (const cli::Option& option : command.options) {
            INFO(option.name);
            CHECK(names.insert(option.name).second);
            CHECK_FALSE(option.help.empty());
            CHECK(result.out.find(option.name) != std::string::npos);
        }
        std::istringstream lines(result.out);
        for (std::string line; std::getline(lines, line);)
            CHECK(text_width(line) <= 80);
    }
}

TEST_CASE("the program's own help lists every command", "[cli]") {
    const std::string help = run_cli({"-h"}).out;
    for (const cli::Command& command : cli::all_commands())
        CHECK(help.find("\n  " + command.name) != std::string::npos);
    CHECK(run_cli({"--version"}).out == "sokotty " + std::string(cli::version()) + '\n');
    CHECK(run_cli({"--licence"}).out == file_contents(project_path() / "LICENSE"));
}

TEST_CASE("every command refuses an unknown option in one line that points to its help", "[cli]") {
    for (const cli::Command& command : cli::all_commands()) {
        const CliResult result = run_cli(words_of(command.name + " --no-such-option"));
        CHECK(result.out.empty());
        CHECK(result.refused_with("unknown option '--no-such-option'; see '" +
                                  cli::full_name(command) + " --help'"));
    }
}

TEST_CASE("a message cannot command the terminal or run over its line", "[cli]") {
    const CliResult result = run_cli({"--x\x1b[2J\ny\xc2\x9b\xff"});
    CHECK(result.refused_with("unknown option"));
    CHECK(result.err.find_first_of("\x1b\x9b\xff") == std::string::npos);
}

TEST_CASE("output that cannot be delivered is a failure", "[cli]") {
    std::istringstream in;
    std::ostream broken(nullptr);
    std::ostringstream err;
    CHECK(cli::run({"--version"}, {in, broken, err}) == cli::Exit::unusable);
    CHECK(err.str().starts_with("sokotty: cannot write to standard output"));
}

TEST_CASE("JSON is one line of ASCII, with its keys in order", "[cli]") {
    CHECK(cli::to_json({{"z", "\u00e9\x1b\n"}, {"a", std::nullopt}, {"n", 3}, {"t", true}}) ==
          R"({"z":"\u00e9\u001b\n","a":null,"n":3,"t":true})");
}

} // namespace sokotty::test
