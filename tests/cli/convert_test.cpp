#include "support/catch.h"
#include "support/run_cli.h"

using namespace sokotty::test;

namespace {

const std::string pack = "One\n#####\n#@$.#\n#####\n\nSolution\nr\n\nTwo\n#####\n#.$@#\n#####\n";

} // namespace

TEST_CASE("convert writes the format asked for and can drop repeats", "[convert]") {
    const CliResult result = run_cli({"convert", "-", "--to", "rle", "--unique"}, pack);
    CHECK(result.status == 0);
    CHECK(result.out == "; One\n\n5#|#@$.#|5#\n\nSolution\nR\n");
    CHECK(result.err.ends_with("dropped 1 repeated level\n"));
    CHECK(run_cli({"convert", "-", "--to", "sok", "--level", "2"}, pack).out ==
          "Two\n\n#####\n#.$@#\n#####\n");
}

TEST_CASE("convert says what a format has no place for", "[convert]") {
    const TemporaryFolder folder;
    const std::string path = folder.path() / "out.slc";
    const CliResult result = run_cli({"convert", "-", "--to", "slc", "-o", path}, pack);
    CHECK(result.out.empty());
    CHECK(result.err.ends_with("slc has no place for them: solutions\n"));
    CHECK(run_cli({"list", path, "--json"}).json().at(1).at("title") == "Two");
}

TEST_CASE("convert leaves the output file alone if the input is unusable", "[convert]") {
    const TemporaryFolder folder;
    const std::string path = folder.path() / "out.sok";
    put_file(path, pack);
    CHECK(run_cli({"convert", "-", "--to", "sok", "-o", path}, "prose").refused_with("no level"));
    CHECK(file_contents(path) == pack);
}
