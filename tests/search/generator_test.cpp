#include "core/replay.h"
#include "search/generator/breed.h"
#include "search/generator/generate.h"
#include "support/boards.h"
#include "support/catch.h"

#include <algorithm>
#include <deque>
#include <set>

using namespace sokotty;
using namespace sokotty::generator;
using test::position_from;

namespace {

Recipe small_recipe(int boxes) {
    const Extent extent{5, 5};
    return {.style = {.extent = extent, .loose = rectangle(extent), .goals = boxes},
            .reach = {.complexity = 100, .arrangements = 5000},
            .effort = 8000};
}

BredLevel bred(const Recipe& recipe, std::uint64_t seed) {
    Rng rng(seed);
    std::optional<BredLevel> level;
    while (!level)
        level = breed(recipe, rng);
    return *level;
}

GeneratedLevel generated(std::uint64_t seed, Difficulty difficulty) {
    return generate_level(seed, difficulty, {}).value_or(GeneratedLevel{});
}

/// By plain breadth-first search over steps, with nothing but the rules.
int fewest_moves(const Position& start) {
    std::set<std::pair<Square, std::vector<Square>>> seen;
    for (std::deque<Position> queue{start}; !queue.empty(); queue.pop_front()) {
        if (queue.front().is_solved())
            return queue.front().score().moves;
        for (const Direction direction : all_directions) {
            if (const std::optional<Move> move = queue.front().move_toward(direction)) {
                const Position after = queue.front().after({*move});
                if (seen.emplace(after.player(), after.boxes()).second)
                    queue.push_back(after);
            }
        }
    }
    return -1;
}

} // namespace

TEST_CASE("a box keeps its number when it passes others in reading order", "[generator]") {
    const Boxes boxes{RoomSquares::of(1) | RoomSquares::of(18) | RoomSquares::of(70),
                      packed({1, 2, 3})};
    CHECK(unpacked(boxes.shifted(1, 2).numbers) == std::vector<Tag>{1, 2, 3});
    CHECK(unpacked(boxes.shifted(1, 33).numbers) == std::vector<Tag>{2, 1, 3});
    CHECK(unpacked(boxes.shifted(1, 81).numbers) == std::vector<Tag>{2, 3, 1});
    CHECK(unpacked(boxes.shifted(70, 6).numbers) == std::vector<Tag>{1, 3, 2});
}

TEST_CASE("complexity counts box lines and changes, not pushes", "[generator]") {
    // Two lanes with a goal at the left end of each.
    const Room room{rectangle({6, 2}), RoomSquares::of(0) | RoomSquares::of(16)};
    PullSearch search;
    search.run(room, {.complexity = 100, .arrangements = 1000});
    const auto complexity_of = [&](RoomSquare upper, RoomSquare lower) {
        const auto place = search.find({RoomSquares::of(upper) | RoomSquares::of(lower)}, 5);
        return place ? search.found()[*place].complexity : -1;
    };
    CHECK(search.is_complete());
    CHECK(complexity_of(1, 16) == 1 + complexity_of_change);
    CHECK(complexity_of(4, 16) == 1 + complexity_of_change);
    CHECK(complexity_of(4, 18) == 2 + 2 * complexity_of_change);
    CHECK(complexity_of(2, 4) == -1);

    search.run(room, {.complexity = 3, .arrangements = 1000});
    CHECK_FALSE(search.is_complete());
    CHECK(complexity_of(4, 18) == -1);
}

TEST_CASE("a solution that is called shortest is, with numbers and without", "[generator]") {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        INFO("seed " << seed);
        Recipe recipe = small_recipe(2);
        recipe.style.numbers = seed % 2 == 0 ? packed({1, 2}) : 0;
        const BredLevel level = bred(recipe, seed);
        const Position start = position_from(level.rows, level.numbering);
        CHECK(start.board().is_numbered() == (seed % 2 == 0));
        CHECK(replay(start, level.solution).solves());
        CHECK(level.is_shortest);
        CHECK(score_of(level.solution).moves == fewest_moves(start));
    }
}

TEST_CASE("an ornament's walls, goals and boxes have its symmetry", "[generator]") {
    Recipe recipe = small_recipe(3);
    recipe.style.symmetry = Symmetry::mirror;
    recipe.style.ornament = true;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Rows rows = bred(recipe, seed).rows;
        const auto width = static_cast<std::size_t>(extent_of(rows).width);
        for (std::string& row : rows) {
            INFO("seed " << seed << ": " << row);
            row.resize(width, ' ');
            std::replace(row.begin(), row.end(), '@', ' ');
            std::replace(row.begin(), row.end(), '+', '.');
            CHECK(row == std::string(row.rbegin(), row.rend()));
        }
    }
}

TEST_CASE("a recipe that no room can follow gives no level", "[generator]") {
    Recipe recipe = small_recipe(2);
    recipe.clear = recipe.style.loose;
    Rng rng(1);
    CHECK_FALSE(breed(recipe, rng).has_value());
}

TEST_CASE("generated levels are solved by their solutions and rise with the difficulty",
          "[generator]") {
    int lines_before = 3;
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
        INFO(name_of(difficulty));
        const GeneratedLevel level = generated(3, difficulty);
        const Position start = position_from(level.rows);
        REQUIRE(replay(start, level.solution).solves());
        const Metrics metrics = measure(start, level.solution);
        CHECK(metrics.box_lines > lines_before);
        CHECK(metrics.box_changes > static_cast<int>(start.boxes().size()));
        lines_before = metrics.box_lines;
    }
}

TEST_CASE("a level has the boxes that were asked for, and fits a small screen", "[generator]") {
    for (int boxes = 1; boxes <= max_generated_boxes; ++boxes) {
        INFO(boxes << " boxes");
        const GeneratedLevel level =
            generate_level(5, Difficulty::easy, boxes, {}).value_or(GeneratedLevel{});
        const Position start = position_from(level.rows);
        CHECK(start.boxes().size() == static_cast<std::size_t>(boxes));
        CHECK(replay(start, level.solution).solves());
        CHECK(start.board().extent().width <= 17);
        CHECK(start.board().extent().height <= 10);
    }
}

TEST_CASE("a seed gives the same level everywhere", "[generator]") {
    const GeneratedLevel level = generated(2026, Difficulty::easy);
    CHECK(level.rows == Rows{" #####", " #.$.##", " #    #", "##$$  #", "#.@ ###", "#####"});
    CHECK(to_lurd(level.solution) == "rUruuLDlDRdLuurrrdLullddrUluRdrU");
    CHECK(generated(2027, Difficulty::easy).rows != level.rows);
}

TEST_CASE("a stopped generator gives nothing", "[generator]") {
    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(generate_level(1, Difficulty::expert, stop.get_token()).has_value());
}
