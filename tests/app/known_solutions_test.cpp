#include "app/play/hint_search.h"
#include "core/push_path.h"
#include "core/replay.h"
#include "support/boards.h"
#include "support/catch.h"
#include "support/rooms.h"

using namespace sokotty;
using namespace sokotty::test;

namespace {

Position hall() {
    return position_from({"########", //
                          "#      #", //
                          "#@$   .#", //
                          "#      #", //
                          "#      #", //
                          "########"});
}

KnownSolutions known_from(const Position& start, std::string_view lurd) {
    KnownSolutions solutions;
    solutions.add(start, parse_lurd(lurd).value());
    return solutions;
}

HintResult rewound(const Position& start, std::string_view lurd, const KnownSolutions& solutions,
                   double seconds) {
    return look_back(start, parse_lurd(lurd).value(), solutions, {.seconds = seconds},
                     {{}, [](const std::string&, double) {}});
}

} // namespace

TEST_CASE("a solution is followed from wherever the player has walked", "[coach]") {
    const KnownSolutions solutions = known_from(hall(), "RRRR");
    CHECK(to_lurd(solutions.follow(after(hall(), "Ru")).value()) == "dRRR");
    CHECK_FALSE(solutions.follow(after(hall(), "urD")));
    CHECK_FALSE(known_from(hall(), "RRR").follow(hall()));
}

TEST_CASE("one stray box is taken back to a known", "[coach]") {
    const Position astray = after(hall(), "urD");
    CHECK(replay(astray, known_from(hall(), "RRRR").rejoin(astray).value()).solves());
    CHECK_FALSE(known_from(hall(), "RRRR").rejoin(after(hall(), "drU")));
}

TEST_CASE("clicking what each hint shows wins, even on a known that goes in circles", "[coach]") {
    int trips = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const Scrambled level = scramble_by_pulls(
            finished_room({{7, 6}, 4, 15, static_cast<Tag>(seed % 3)}, rng), 400, rng);
        KnownSolutions solutions;
        solutions.add(level.position, level.solution);
        Position position = level.position;
        for (int left = score_of(level.solution).pushes; !position.all_boxes_finished(); --left) {
            REQUIRE(left > 0);
            const BoxTrip trip =
                first_trip(position, solutions.follow(position).value(), Prefer::pushes);
            position = position.after(push_path(position, trip.box, trip.target).value());
            ++trips;
        }
    }
    CHECK(trips > 100);
}

TEST_CASE("looking back finds the fatal push wherever it is", "[coach]") {
    for (int good = 0; good < 3; ++good) {
        for (int later = 0; later <= 3 - good; ++later) {
            CAPTURE(good, later);
            const std::string sound = std::string(static_cast<std::size_t>(good), 'R') + "dr";
            const std::string line =
                sound + "Ulu" + std::string(static_cast<std::size_t>(later), 'R');
            const HintResult found = rewound(hall(), line, {}, 600);
            CHECK(found.position.value() == after(hall(), sound));
            CHECK(found.is_next_lost);
            CHECK(replay(*found.position, found.solution).solves());
        }
    }
}

TEST_CASE("running out of time is never taken for a loss", "[coach]") {
    const Position start = position_from({"########", //
                                          "#      #", //
                                          "#@$   .#", //
                                          "# $   .#", //
                                          "#      #", //
                                          "########"});
    const HintResult unsure = rewound(start, "RldR", {}, 0);
    CHECK(unsure.verdict == Verdict::unknown);
    CHECK_FALSE(unsure.is_end_lost);

    const Position three = position_from({"########", //
                                          "#      #", //
                                          "#@$   .#", //
                                          "# $   .#", //
                                          "# $   .#", //
                                          "#      #", //
                                          "########"});
    const HintResult partly =
        rewound(three, "dRldR", known_from(three, "RRRRlllldRRRRlllldRRRR"), 0);
    CHECK(partly.position.value() == after(three, "dRld"));
    CHECK_FALSE(partly.is_next_lost);
}
