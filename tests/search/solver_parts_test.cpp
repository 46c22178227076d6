// The solver's shortcuts, each against the slow way to the same answer.
#include "search/assignment.h"
#include "search/solver/workspace.h"
#include "support/boards.h"
#include "support/catch.h"
#include "support/rooms.h"

#include <algorithm>
#include <numeric>

using namespace sokotty;
using namespace sokotty::solver;
using namespace sokotty::test;

namespace {

struct Bench {
    explicit Bench(Position position) : start(std::move(position)) {}

    void load(const Position& position) {
        space.state.load(position.boxes(), position.player());
        space.areas.survey(space.state);
        space.areas.find_corrals(space.state);
    }

    bool proves_dead(Way way, const Position& position) {
        load(position);
        return space.front(way).prover.is_dead(space.state, 200);
    }

    Position start;
    Budget budget{{}};
    Meter meter{budget, 64 * mebibyte};
    Puzzle puzzle{start};
    Workspace space{puzzle, meter};
};

Scrambled crowded_game(Rng& rng) {
    const RoomRecipe recipe{.extent = {8, 7}, .boxes = 7, .tags = static_cast<Tag>(rng.below(3))};
    return scramble_by_pulls(finished_room(recipe, rng), 600, rng);
}

/// The position after each push.
std::vector<Position> line_of(const Scrambled& game) {
    std::vector<Position> line;
    Position position = game.position;
    for (const Move move : game.solution) {
        position.apply(move);
        if (move.pushes)
            line.push_back(position);
    }
    return line;
}

/// Lets the prover learn from every step off the line. Returns how many it proved dead.
int learn_beside(Bench& bench, Way way, const Position& position) {
    Workspace& space = bench.space;
    Front& front = space.front(way);
    bench.load(position);
    int proofs = 0;
    for (const BoxMove step : std::vector(front.deadlocks.legal_steps(space.state, space.areas))) {
        bench.load(position);
        space.state.apply(step);
        space.areas.survey(space.state);
        space.areas.find_corrals(space.state);
        proofs += int{front.prover.is_dead_near(space.state, space.areas, step.to) ||
                      front.prover.is_dead(space.state, 50)};
    }
    return proofs;
}

using Table = std::vector<std::vector<int>>;

/// Of all the rows but `row`, which takes `column`.
int cheapest_by_trying_all(const Table& costs, std::size_t row, std::size_t column) {
    std::vector<std::size_t> columns(costs.size());
    std::iota(columns.begin(), columns.end(), std::size_t{0});
    int least = INT32_MAX;
    for (bool more = true; more; more = std::next_permutation(columns.begin(), columns.end())) {
        int sum = -costs[row][column];
        for (std::size_t each = 0; each < costs.size(); ++each)
            sum += costs[each][columns[each]];
        least = columns[row] == column ? std::min(least, sum) : least;
    }
    return least;
}

} // namespace

TEST_CASE("no position on a solution is called dead either way, whatever was learnt", "[solver]") {
    for (const Way way : {Way::forward, Way::backward}) {
        int proofs = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            CAPTURE(way, seed);
            Rng rng(seed);
            const Scrambled game = crowded_game(rng);
            Bench bench(game.position);
            Deadlocks& deadlocks = bench.space.front(way).deadlocks;
            const std::vector<Position> line = line_of(game);
            for (const Position& position : line)
                proofs += learn_beside(bench, way, position);
            for (const Position& position : line) {
                REQUIRE_FALSE(bench.proves_dead(way, position));
                REQUIRE_FALSE(deadlocks.is_known_dead(bench.space.state));
                REQUIRE(deadlocks.match(bench.space.state) != nullptr);
            }
        }
        CHECK(proofs > 20);
    }
}

TEST_CASE("a corral that cannot be opened is proved dead and then known", "[solver]") {
    Bench bench(position_from({"#########", "#  $    #", "# $  .. #", "#$   .@ #", "#       #",
                               "#.    $ #", "#########"}));
    bench.load(bench.start);
    CHECK_FALSE(bench.space.forward.deadlocks.is_known_dead(bench.space.state));
    CHECK(bench.proves_dead(Way::forward, bench.start));
    CHECK(bench.space.forward.deadlocks.is_known_dead(bench.space.state));
}

TEST_CASE("a box's routes tell the areas and the player's sides as a flood does", "[solver]") {
    int splits = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        Bench bench(crowded_game(rng).position);
        Workspace& space = bench.space;
        bench.load(bench.start);
        space.routes.survey(space.state, space.areas);
        const Way way = seed % 2 == 0 ? Way::forward : Way::backward;
        for (const Square box : bench.start.boxes()) {
            const auto& waypoints =
                space.routes.explore(box, way, space.front(way).deadlocks.reach());
            for (const Waypoint& waypoint : std::span(waypoints).subspan(1)) {
                const auto areas = space.state.peek({box, waypoint.box, waypoint.side}, [&] {
                    space.spare_areas.survey(space.state);
                    space.spare_areas.find_corrals(space.state);
                    return static_cast<int>(space.spare_areas.count());
                });
                REQUIRE(waypoint.clutter.areas == areas);
                REQUIRE(waypoint.sides == space.spare_areas.reached_sides(waypoint.box));
                splits += int{areas != waypoints[0].clutter.areas};
            }
        }
    }
    CHECK(splits > 100);
}

TEST_CASE("an assignment stays the cheapest as its rows change", "[solver]") {
    constexpr std::size_t size = 5;
    Assignment assignment(size);
    Table costs(size, std::vector<int>(size));
    Rng rng(1);
    std::vector<int> others;
    for (int round = 0; round < 200; ++round) {
        for (std::size_t changes = 1 + rng.below(3); changes > 0; --changes) {
            const std::size_t row = rng.below(size);
            for (int& cost : costs[row])
                cost = rng.below(4) == 0 ? too_far : rng.between(0, 20);
            std::copy(costs[row].begin(), costs[row].end(), assignment.change_row(row).begin());
        }
        assignment.solve();
        const std::size_t row = rng.below(size);
        assignment.costs_of_others(row, others);
        for (std::size_t column = 0; column < size; ++column)
            REQUIRE(others[column] == cheapest_by_trying_all(costs, row, column));
    }
}
