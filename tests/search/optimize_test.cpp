#include "core/replay.h"
#include "search/optimizer/optimize.h"
#include "support/boards.h"
#include "support/catch.h"
#include "support/rooms.h"

#include <map>
#include <set>

using namespace sokotty;
using namespace sokotty::test;

namespace {

/// By Dijkstra's search over single moves.
Score best_score(const Position& start, Prefer prefer) {
    const auto rank = [&](Score score) {
        return prefer == Prefer::pushes ? std::pair(score.pushes, score.moves)
                                        : std::pair(score.moves, score.pushes);
    };
    std::multimap<std::pair<int, int>, Position> queue{{{}, start}};
    std::set<std::tuple<Square, std::vector<Square>, bool>> seen;
    for (;;) {
        const Position position = queue.extract(queue.begin()).mapped();
        if (position.is_solved())
            return position.score();
        if (!seen.emplace(position.player(), position.boxes(), position.score().pushes > 0).second)
            continue;
        for (const Direction direction : all_directions) {
            if (const std::optional<Move> move = position.move_toward(direction)) {
                const Position next = position.after({*move});
                queue.emplace(rank(next.score()), next);
            }
        }
    }
}

Scrambled wandering_level(const RoomRecipe& recipe, int steps, std::uint64_t seed) {
    Rng rng(seed);
    for (;;) {
        Scrambled level = scramble_by_pulls(finished_room(recipe, rng), steps, rng);
        if (!level.solution.empty())
            return level;
    }
}

/// Too many boxes for a search of the whole level.
Scrambled large_level(std::uint64_t seed) {
    return wandering_level({{12, 10}, 18, 12, static_cast<Tag>(seed % 2 * 3)}, 3000, seed);
}

/// So many boxes with so far to go that no machine finishes it before the first report.
Scrambled open_hall() {
    constexpr std::size_t side = 30;
    std::vector<std::string> rows(side + 2, "# $" + std::string(side - 1, ' ') + ".#");
    rows.front() = rows.back() = std::string(side + 4, '#');
    rows[1][1] = '@';
    std::string lurd(side, 'R');
    for (std::size_t row = 1; row < side; ++row)
        lurd += std::string(side, 'l') + 'd' + std::string(side, 'R');
    return {position_from(rows), parse_lurd(lurd).value()};
}

} // namespace

TEST_CASE("on small levels the optimiser proves the true optimum", "[optimizer]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Scrambled level =
            wandering_level({{5, 4}, 1 + seed % 3, 15, static_cast<Tag>(seed % 5 / 2)}, 200, seed);
        const Prefer prefer = seed % 2 == 0 ? Prefer::pushes : Prefer::moves;
        const OptimizeResult result = optimize(level.position, level.solution, prefer, {});
        CHECK(result.is_optimal);
        CHECK(replay(level.position, result.moves).solves());
        CHECK(score_of(result.moves) == best_score(level.position, prefer));
    }
}

TEST_CASE("a level that starts finished still gets its push", "[optimizer]") {
    const Position start = position_from({"#######", //
                                          "#     #", //
                                          "#@*   #", //
                                          "#     #", //
                                          "#######"});
    const Moves solution = parse_lurd("RRurrdLL").value();
    CHECK(score_of(optimize(start, solution, Prefer::pushes, {}).moves) == Score{6, 2});
}

TEST_CASE("large solutions get shorter and still win, on any number of threads", "[optimizer]") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        const Scrambled level = large_level(seed);
        const SearchLimits limits{.nodes = 30'000, .threads = static_cast<int>(1 + seed % 3)};
        const OptimizeResult result =
            optimize(level.position, level.solution, Prefer::pushes, limits);
        const Moves tidied =
            optimize(level.position, level.solution, Prefer::pushes, {.memory = 0}).moves;
        CHECK(replay(level.position, result.moves).solves());
        CHECK(is_better(score_of(result.moves), score_of(tidied), Prefer::pushes));
        CHECK(is_better(score_of(tidied), score_of(level.solution), Prefer::pushes));
        CHECK_FALSE(result.is_optimal);
    }
}

TEST_CASE("a brief search is not used up by trying the whole level", "[optimizer]") {
    const Scrambled level = wandering_level({{12, 10}, 10, 12, untagged}, 3000, 1);
    const auto score_within = [&](const SearchLimits& limits) {
        return score_of(optimize(level.position, level.solution, Prefer::pushes, limits).moves);
    };
    CHECK(is_better(score_within({.nodes = 30'000}), score_within({.memory = 0}), Prefer::pushes));
}

TEST_CASE("a limit on nodes gives the same solution every time", "[optimizer]") {
    const Scrambled level = large_level(7);
    const auto run = [&] {
        return to_lurd(
            optimize(level.position, level.solution, Prefer::moves, {.nodes = 20'000}).moves);
    };
    CHECK(run() == run());
}

TEST_CASE("a stopped optimiser returns the best that it has reported", "[optimizer]") {
    const Scrambled level = open_hall();
    std::stop_source stop;
    Score reported = score_of(level.solution);
    const SearchLimits limits{.threads = 2,
                              .stop = stop.get_token(),
                              .on_progress = [&](const SearchProgress&) { stop.request_stop(); }};
    const OptimizeResult result = optimize(level.position, level.solution, Prefer::pushes, limits,
                                           [&](Score score) { reported = score; });
    CHECK(stop.stop_requested());
    CHECK(replay(level.position, result.moves).solves());
    CHECK_FALSE(is_better(reported, score_of(result.moves), Prefer::pushes));
}
