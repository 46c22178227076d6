#include "core/orientation.h"
#include "core/replay.h"
#include "formats/read.h"
#include "support/catch.h"
#include "support/run_cli.h"

#include <set>

using namespace sokotty;
using test::run_cli;

namespace {

std::string easy_levels(std::vector<std::string> options) {
    options.insert(options.begin(), {"generate", "--difficulty", "easy"});
    const test::CliResult result = run_cli(options);
    CHECK(result.status == 0);
    CHECK(result.err.empty());
    return result.out;
}

} // namespace

TEST_CASE("generate prints different levels, each with a title and a solution", "[generate]") {
    const Collection made =
        read_levels(easy_levels({"--seed", "7", "--count", "6", "--boxes", "1"}), "output");
    CHECK(made.title == "Seed 7");
    REQUIRE(made.levels.size() == 6);
    CHECK(made.levels.back().title == "Seed 7, level 6");
    std::set<std::string> different;
    for (const Level& level : made.levels) {
        const Position start = start_of(level);
        CHECK(start.boxes().size() == 1);
        REQUIRE(level.recordings.size() == 1);
        CHECK(replay(start, level.recordings.front().moves).solves());
        different.insert(canonical_text_in_any_orientation(start.board()));
    }
    CHECK(different.size() == 6);
}

TEST_CASE("a higher count adds to the levels of a seed", "[generate]") {
    CHECK(easy_levels({"--seed", "7", "--count", "2"}).starts_with(easy_levels({"--seed", "7"})));
}

TEST_CASE("without a seed, generate names the one that it took", "[generate]") {
    const std::string text = easy_levels({});
    const std::string title = read_levels(text, "output").title;
    CHECK(easy_levels({"--seed", title.substr(title.find(' ') + 1)}) == text);
}

TEST_CASE("generate refuses what it cannot make", "[generate]") {
    CHECK(run_cli({"generate", "--boxes", "0"}).refused_with("--boxes"));
    CHECK(run_cli({"generate", "--boxes", "13"}).refused_with("--boxes"));
    CHECK(run_cli({"generate", "--count", "0"}).refused_with("--count"));
    CHECK(run_cli({"generate", "--difficulty", "cruel"}).refused_with("--difficulty"));
}
