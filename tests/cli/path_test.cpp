#include "support/catch.h"
#include "support/run_cli.h"

namespace sokotty::test {
namespace {

constexpr const char* path_room = "#####\n"
                                  "#   #\n"
                                  "#@$ #\n"
                                  "#  .#\n"
                                  "#####\n";

CliResult clicks(const std::string& from, const std::string& to,
                 const std::string& text = path_room) {
    return run_cli({"path", "-", "--from", from, "--to", to, "--json"}, text);
}

void check_known_case(const std::string& file, const TsvRow& row, const std::string& prefer) {
    INFO(row.at("title") << ", fewest " << prefer);
    const CliResult result =
        run_cli({"path", file, "--level", row.at("level"), "--json", "--prefer", prefer, "--from",
                 row.at("from_col") + ',' + row.at("from_row"), "--to",
                 row.at("to_col") + ',' + row.at("to_row")});
    const JsonLine found = result.json().at(0);
    if (row.at("moves") == "-") {
        CHECK(result.status == 1);
        CHECK(found.at("lurd") == "null");
        return;
    }
    CHECK(result.status == 0);
    CHECK(found.at("moves") == row.at(prefer == "pushes" ? "moves" : "best_moves"));
    CHECK(found.at("pushes") == row.at(prefer == "pushes" ? "pushes" : "best_moves_pushes"));

    const JsonLine replayed =
        run_cli({"verify", file, "--level", row.at("level"), "--json", "--moves", found.at("lurd")})
            .json()
            .at(0);
    CHECK(replayed.at("error") == "null");
    CHECK(replayed.at("pushes") == found.at("pushes"));
}

} // namespace

TEST_CASE("path pushes from a box and walks from the player", "[cli][path]") {
    const CliResult push = clicks("2,2", "3,3");
    CHECK(push.status == 0);
    CHECK(push.json().at(0).at("lurd") == "RurD");
    CHECK(std::stod(push.json().at(0).at("seconds")) >= 0);
    CHECK(clicks("1,2", "3,1").json().at(0).at("lurd") == "urr");
    CHECK(clicks("1,2", "1,2").json().at(0).at("lurd").empty());
}

TEST_CASE("path answers no where there is no way", "[cli][path]") {
    for (const CliResult& result :
         {clicks("2,2", "0,0"), clicks("2,2", "4,4"), clicks("1,2", "2,2"), clicks("1,2", "4,4")}) {
        CHECK(result.status == 1);
        CHECK(result.json().at(0).at("lurd") == "null");
    }
    CHECK(run_cli({"path", "-", "--from", "2,2", "--to", "0,0"}, path_room).out ==
          "Level  Path\n    1  no path\n");
}

TEST_CASE("path refuses squares that make no sense on the board", "[cli][path]") {
    CHECK(clicks("1,1", "3,3").refused_with("level 1: neither a box nor the player is on 1,1"));
    CHECK(clicks("2,2", "5,0").refused_with("5,0 is off the board, which runs from 0,0 to 4,4"));
    CHECK(clicks("2,-1", "1,1").refused_with("2,-1 is off the board"));
}

TEST_CASE("path without --level answers for every level", "[cli][path]") {
    const CliResult result =
        clicks("2,2", "3,3", std::string(path_room) + "\n#####\n#@$.#\n#####\n");
    CHECK(result.status == 1);
    CHECK(result.json().at(0).at("lurd") == "RurD");
    CHECK(result.json().at(1).at("lurd") == "null");
}

TEST_CASE("path gives every known answer under both preferences", "[cli][path]") {
    const auto engine = test_data("engine");
    if (!engine)
        return;
    const std::vector<TsvRow> rows = read_tsv(*engine / "push-paths.tsv");
    REQUIRE_FALSE(rows.empty());
    for (const TsvRow& row : rows)
        for (const char* prefer : {"pushes", "moves"})
            check_known_case(*engine / "push-paths.sok", row, prefer);
}

} // namespace sokotty::test
