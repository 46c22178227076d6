#include "core/push_path.h"
#include "core/replay.h"
#include "core/rng.h"
#include "core/walk.h"
#include "support/boards.h"
#include "support/catch.h"

#include <map>
#include <set>

namespace sokotty::test {
namespace {

Rows random_room(Rng& rng) {
    Rows rows(6, std::string(7, ' '));
    for (const char sign : std::string_view("########**@"))
        rows[rng.below(6)][rng.below(7)] = sign;
    return rows;
}

/// The best score for each square that box 0 can be moved to, by trying every single move.
std::map<Square, Score> brute_force(const Position& start, Prefer prefer) {
    const auto rank = [prefer](Score score) {
        return prefer == Prefer::pushes ? std::pair(score.pushes, score.moves)
                                        : std::pair(score.moves, score.pushes);
    };
    std::map<Square, Score> best;
    std::set<std::tuple<Square, Square, bool>> seen;
    std::multimap<std::pair<int, int>, Position> open{{{}, start}};
    while (!open.empty()) {
        const Position position = open.extract(open.begin()).mapped();
        if (!seen.emplace(position.boxes()[0], position.player(), position.is_ghost()).second)
            continue;
        best.emplace(position.boxes()[0], position.score());
        for (const Move move : parse_lurd("lurdLURD").value_or(Moves{})) {
            if (position.allows(move) &&
                (!move.pushes || position.box_moved_by(move) == position.boxes()[0])) {
                const Position next = position.after({move});
                open.emplace(rank(next.score()), next);
            }
        }
    }
    return best;
}

void check_against_brute_force(const Position& start, Prefer prefer) {
    const std::map<Square, Score> best = brute_force(start, prefer);
    const Square box = start.boxes()[0];
    std::vector<Square> targets;
    for (const Square to : start.board().floor()) {
        const std::optional<Moves> moves = push_path(start, box, to, prefer);
        REQUIRE(moves.has_value() == best.contains(to));
        if (!moves || to == box)
            continue;
        const Replay played = replay(start, *moves);
        REQUIRE(played.end.boxes()[0] == to);
        REQUIRE(played.end.score() == best.at(to));
        targets.push_back(to);
    }
    REQUIRE(push_targets(start, box) == targets);
    const std::vector<Square> movable = movable_boxes(start);
    REQUIRE((!movable.empty() && movable[0] == box) == !targets.empty());
}

} // namespace

TEST_CASE("a walk is shortest and then turns least", "[core]") {
    const Position start = position_from({"#######", //
                                          "#@  # #", //
                                          "#     #", //
                                          "##   *#", //
                                          "#######"});
    CHECK(to_lurd(walk_path(start, start.board().at(5, 2)).value()) == "drrrr");
    CHECK(to_lurd(walk_path(start, start.board().at(3, 3)).value()) == "rrdd");
    CHECK_FALSE(walk_path(start, start.board().at(5, 3)).has_value());
}

TEST_CASE("click-to-push walks round the box to turn a corner", "[core]") {
    const Position start = position_from({"#####", "#   #", "#@$ #", "#  .#", "#####"});
    const auto moves = push_path(start, start.board().at(2, 2), start.board().at(3, 3));
    CHECK(to_lurd(moves.value()) == "RurD");
}

TEST_CASE("pushing and pulling a box agree with brute force", "[core]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const auto board = Board::build(random_room(rng)).board;
        if (!board)
            continue;
        for (const Prefer prefer : {Prefer::pushes, Prefer::moves}) {
            check_against_brute_force(Position(board), prefer);
            check_against_brute_force(Position(board->reversed()), prefer);
        }
    }
}

TEST_CASE("the boxes that can reach a square come nearest first", "[core]") {
    const Position start = position_from({"########", //
                                          "#*     #", //
                                          "#@$ $ .#", //
                                          "#     .#", //
                                          "########"});
    const Board& board = start.board();
    CHECK(boxes_reaching(start, board.at(6, 1)) == std::vector{board.at(4, 2), board.at(2, 2)});
    CHECK(boxes_reaching(start, board.at(4, 2)).empty());
}

TEST_CASE("going through pushes a box aside and puts it back", "[core]") {
    const Position start = position_from({"#########", //
                                          "####    #", //
                                          "#@ $   .#", //
                                          "####    #", //
                                          "#########"});
    const Square beyond = start.board().at(7, 1);
    REQUIRE_FALSE(walk_path(start, beyond).has_value());
    const Position end = replay(start, go_through_path(start, beyond).value()).end;
    CHECK(end.player() == beyond);
    CHECK(end.boxes() == start.boxes());

    const Position corridor = position_from({"#@$ .#"});
    CHECK_FALSE(go_through_path(corridor, corridor.board().at(4, 0)).has_value());
}

} // namespace sokotty::test
