#include "core/orientation.h"
#include "core/replay.h"
#include "core/rng.h"
#include "support/boards.h"
#include "support/catch.h"

namespace sokotty::test {
namespace {

Position room() {
    return position_from({"#######", //
                          "#     #", //
                          "#@$ $ #", //
                          "# . . #", //
                          "#######"});
}

std::string error_of(const Position& start, std::string_view lurd) {
    return replay(start, parse_lurd(lurd).value()).error.value_or("");
}

} // namespace

TEST_CASE("a level that cannot be played names the cause", "[core]") {
    CHECK(Board::build({"#####", "# $.#", "#####"}).problem == "no player");
    CHECK(Board::build({"#@$+#"}).problem == "2 players, and there must be one");
    CHECK(Board::build({"#@$$.#"}).problem == "2 boxes but 1 goal");
    CHECK(Board::build({"#@ #*"}).problem == "no box that the player can reach");
    CHECK(Board::build({"#@$.#"}, {{1}, {2}}).problem.starts_with("the numbers"));
    CHECK(Board::build({std::string(501, '#')}).problem.starts_with("board too large"));
}

TEST_CASE("pieces out of reach are drawn but play no part", "[core]") {
    const Position solved = after(position_from({"#####$", "#@$.#.", "#####*"}), "R");
    CHECK(solved.is_solved());
    CHECK(to_rows(solved.plan()) == Rows{"#####$", "# @*#.", "#####*"});
}

TEST_CASE("the edge of an open level stops the player and the boxes", "[core]") {
    const Position start = position_from({"@$.", "###"});
    CHECK(error_of(start, "l") == "move 1 (l) walks into a wall");
    CHECK(error_of(start, "RR") == "move 2 (R) pushes a box into a wall");
}

TEST_CASE("a replay corrects letter case and stops at the first illegal move", "[core]") {
    const Replay played = replay(room(), parse_lurd("UDrrr").value());
    CHECK(to_lurd(played.moves) == "udR");
    CHECK(played.error == "move 4 (r) pushes a box into another box");
    CHECK(played.end.score() == Score{3, 1});
}

TEST_CASE("a level that starts with every box on a goal needs a push", "[core]") {
    const Position start = position_from({"#######", "#     #", "# @*  #", "#######"});
    CHECK_FALSE(after(start, "u").is_solved());
    CHECK(after(start, "RurrdL").is_solved());
}

TEST_CASE("a numbered box finishes only on its own goal", "[core]") {
    const Rows rows = to_rows(room().plan());
    CHECK(after(position_from(rows, {{1, 2}, {1, 2}}), "urDurrD").is_solved());
    CHECK(after(position_from(rows, {{1, 2}, {2, 1}}), "urDurrD").finished_boxes() == 0);
}

TEST_CASE("the finer counts follow lines, boxes and sessions", "[core]") {
    const Position start =
        position_from({"########", "#@$    #", "#    $ #", "# ..   #", "########"});
    CHECK(measure(start, parse_lurd("RRRRDrdL").value()) == Metrics{3, 2, 2, 5});
}

TEST_CASE("taking moves back restores every position, forwards and in reverse", "[core]") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        Position position = seed % 2 == 0 ? room() : Position(room().board().reversed());
        std::vector<std::pair<Position, Move>> trail;
        for (int step = 0; step < 60; ++step) {
            if (const auto move = position.move_toward(all_directions[rng.below(4)])) {
                trail.emplace_back(position, *move);
                position.apply(*move);
            }
        }
        for (; !trail.empty(); trail.pop_back()) {
            const auto& [before, move] = trail.back();
            position.take_back(move);
            REQUIRE(position == before);
            REQUIRE(position.score() == before.score());
            REQUIRE(position.finished_boxes() == before.finished_boxes());
        }
    }
}

TEST_CASE("a turned solution solves the turned level", "[core]") {
    const Position start = room();
    const Moves solution = parse_lurd("urDurrD").value();
    for (const Orientation orientation : all_orientations) {
        const Position turned = position_from(to_rows(orientation.apply(start.plan())));
        CHECK(replay(turned, orientation.apply(solution)).solves());
        CHECK(orientation.inverse().apply(turned.plan()) == start.plan());
        CHECK(orientation.then_mirrored().apply(start.plan()) ==
              Orientation{0, true}.apply(turned.plan()));
        CHECK(canonical_text_in_any_orientation(turned.board()) ==
              canonical_text_in_any_orientation(start.board()));
    }
}

TEST_CASE("the canonical text of a board leaves out its trimmings", "[core]") {
    CHECK(canonical_text(position_from({"* #####", "  #@$.#", "  ## ##", "   ###"}).board()) ==
          "@$.\n# #\n");
}

} // namespace sokotty::test
