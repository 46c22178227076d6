#include "core/letter_case.h"
#include "formats/read.h"
#include "formats/write.h"
#include "sources/source.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/errors.h"

#include <nlohmann/json.hpp>

#include <algorithm>

using namespace sokotty;
using namespace sokotty::test;

namespace {

using Texts = std::vector<std::string>;

Texts solutions_of(const Level& level) {
    Texts solutions;
    for (const Recording& recording : level.recordings) {
        if (recording.kind == Recording::Kind::solution)
            solutions.push_back(to_lurd(recording.moves));
    }
    return solutions;
}

void check_level(const Level& level, const nlohmann::json& expected) {
    if (expected.contains("rows"))
        CHECK(level.rows == expected.at("rows").get<Rows>());
    CHECK(level.problem == expected.value("problem", ""));
    CHECK(level.numbering.boxes == expected.value("boxorder", std::vector<Tag>{}));
    CHECK(level.numbering.goals == expected.value("goalorder", std::vector<Tag>{}));
    if (expected.contains("title"))
        CHECK(level.title == expected.value("title", ""));
    if (expected.contains("author"))
        CHECK(level.author == expected.value("author", ""));
    if (expected.contains("solutions"))
        CHECK(solutions_of(level) == expected.at("solutions").get<Texts>());
}

void check_error(const std::string& path, const nlohmann::json& expected) {
    const std::string message =
        expected.value("error_scope", "") == "level"
            ? read_source(path).levels.at(0).problem
            : error_from([&] { return read_source(path); }).substr(path.size());
    const auto words = expected.at("error_words").get<Texts>();
    INFO(message);
    CHECK(std::any_of(words.begin(), words.end(), [&](const std::string& word) {
        return contains_ignoring_case(message, word);
    }));
}

} // namespace

TEST_CASE("real collections have their known levels, titles and solutions", "[sources]") {
    const auto table = test_data("levels/expected.tsv");
    if (!table)
        return;
    for (TsvRow row : read_tsv(*table)) {
        INFO(row["file"]);
        const Collection set = read_source((table->parent_path() / row["file"]).string());
        std::size_t solutions = 0;
        for (const Level& level : set.levels)
            solutions += solutions_of(level).size();
        CHECK(std::to_string(set.levels.size()) == row["levels"]);
        CHECK(std::to_string(solutions) == row["solutions"]);
        if (!row["first_title"].empty())
            CHECK(set.levels.front().title == row["first_title"]);
        if (!row["last_title"].empty())
            CHECK(set.levels.back().title == row["last_title"]);
    }
}

TEST_CASE("real collections survive every format", "[sources]") {
    const auto table = test_data("levels/expected.tsv");
    if (!table)
        return;
    for (TsvRow row : read_tsv(*table)) {
        const Collection set = read_source((table->parent_path() / row["file"]).string());
        for (std::size_t number = 0; number < format_names.size(); ++number) {
            INFO(row["file"] << " as " << format_names.at(number));
            const auto format = static_cast<Format>(number);
            const std::string text = write_levels(set, format);
            const Collection back = read_levels(text, "out");
            CHECK(std::equal(set.levels.begin(), set.levels.end(), back.levels.begin(),
                             back.levels.end(),
                             [](const Level& a, const Level& b) { return a.rows == b.rows; }));
            if (format != Format::slc && format != Format::bracket)
                CHECK((back == set));
        }
    }
}

TEST_CASE("the sample of bracket markup is the first classic level", "[sources]") {
    const auto folder = test_data("levels");
    if (!folder)
        return;
    CHECK(read_source((*folder / "bracket-example.txt").string()).levels.at(0).rows ==
          read_source((*folder / "xsokoban.xsb").string()).levels.at(0).rows);
}

namespace {

void check_cases(const std::string& folder) {
    const auto list = test_data(folder + "/expected.json");
    if (!list)
        return;
    for (const nlohmann::json& expected : nlohmann::json::parse(file_contents(*list))) {
        const std::string path = list->parent_path() / expected.value("file", "");
        INFO(path);
        if (expected.contains("error")) {
            check_error(path, expected);
            continue;
        }
        const Collection set = read_source(path);
        REQUIRE(set.levels.size() == expected.at("levels").size());
        for (std::size_t at = 0; at < set.levels.size(); ++at)
            check_level(set.levels[at], expected.at("levels").at(at));
    }
}

} // namespace

TEST_CASE("each known quirk of level files is read as expected", "[sources]") {
    check_cases("cases");
    check_cases("reported");
}
