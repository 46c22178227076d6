#include "core/push_path.h"
#include "core/replay.h"
#include "core/rng.h"
#include "core/walk.h"
#include "support/boards.h"
#include "support/catch.h"

#include <algorithm>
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

/// Doors, loops and crowds of every density.
Rows tangled_rooms(std::size_t width, std::size_t height, Rng& rng) {
    const std::size_t walls = rng.below(35);
    const std::size_t boxes = 5 + rng.below(20);
    Rows rows(height, std::string(width, ' '));
    for (std::string& row : rows)
        for (char& sign : row)
            sign = rng.below(100) < walls ? '#' : rng.below(100) < boxes ? '*' : ' ';
    rows[rng.below(height)][rng.below(width)] = '@';
    return rows;
}

/// The plain way, with no BoxGraph: every single move, by fewest pushes and then moves. Calls
/// `visit` with each position that a push of that box leads to.
template <class Visit>
void try_every_move(const Position& start, std::size_t box, Visit visit) {
    std::set<std::tuple<Square, Square, bool>> seen;
    std::multimap<std::pair<int, int>, std::pair<Position, bool>> open{{{}, {start, false}}};
    while (!open.empty()) {
        const auto [position, has_pushed] = open.extract(open.begin()).mapped();
        if (has_pushed)
            visit(position);
        if (!seen.emplace(position.boxes()[box], position.player(), position.is_ghost()).second)
            continue;
        for (const Direction direction : all_directions)
            for (const Move move : {Move{direction, false}, Move{direction, true}})
                if (position.allows(move) &&
                    (!move.pushes || position.box_moved_by(move) == position.boxes()[box])) {
                    Position next = position;
                    next.apply(move);
                    open.emplace(std::pair(next.score().pushes, next.score().moves),
                                 std::pair(next, move.pushes));
                }
    }
}

/// The moves to each square that going through reaches, when each area is entered at its nearest.
std::map<Square, int> go_through_plainly(const Position& start, bool& has_ties) {
    std::map<Square, int> moves;
    std::multimap<int, Position> open{{0, start}};
    while (!open.empty()) {
        const Position here = open.extract(open.begin()).mapped();
        if (moves.contains(here.player()))
            continue;
        for (const Square square : start.board().floor())
            if (const std::optional<Moves> walk = walk_path(here, square))
                moves[square] = here.score().moves + score_of(*walk).moves;
        for (auto [tie, end] = open.equal_range(here.score().moves); tie != end; ++tie)
            has_ties = has_ties || walk_path(here, tie->second.player());
        for (std::size_t box = 0; box < start.boxes().size(); ++box) {
            std::set<Square> ends;
            try_every_move(here, box, [&](const Position& there) {
                if (there.boxes() == start.boxes() && ends.insert(there.player()).second)
                    open.emplace(there.score().moves, there);
            });
        }
    }
    return moves;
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

TEST_CASE("one search finds the boxes that trying each in turn does", "[core]") {
    std::size_t found = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const auto board = Board::build(tangled_rooms(10, 8, rng)).board;
        if (!board)
            continue;
        const Position start(seed % 3 == 0 ? board->reversed() : board);
        std::map<Square, std::vector<Square>> plain;
        for (const Square box : start.boxes())
            for (const Square to : push_targets(start, box))
                plain[to].push_back(box);
        for (const Square to : board->floor()) {
            std::vector<Square> boxes = boxes_reaching(start, to);
            const auto pushes = [&](Square box) {
                return score_of(push_path(start, box, to).value()).pushes;
            };
            if (boxes.size() > 1 && rng.below(8) == 0)
                REQUIRE(boxes.front() == std::ranges::min(plain[to], {}, pushes));
            std::ranges::sort(boxes);
            REQUIRE(boxes == plain[to]);
            found += boxes.size();
        }
    }
    CHECK(found > 1000);
}

TEST_CASE("going through gets where trying every move does, and as quickly", "[core]") {
    int passages = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const auto board = Board::build(tangled_rooms(8, 4, rng)).board;
        if (!board)
            continue;
        const Position start(board);
        bool has_ties = false;
        const std::map<Square, int> plain = go_through_plainly(start, has_ties);
        for (const Square to : board->floor()) {
            const std::optional<Moves> moves = go_through_path(start, to);
            REQUIRE(moves.has_value() == plain.contains(to));
            if (!moves)
                continue;
            const Replay played = replay(start, *moves);
            REQUIRE(played.end == Position(board, to, start.boxes()));
            REQUIRE((has_ties || played.end.score().moves == plain.at(to)));
            passages += !has_ties && played.end.score().pushes > 0 ? 1 : 0;
        }
    }
    CHECK(passages > 10);
}

TEST_CASE("a route that is stopped gives nothing", "[core]") {
    const Position start = position_from({"#####", "#   #", "#@$ #", "#  .#", "#####"});
    const Square goal = start.board().goals().front();
    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(push_path(start, start.boxes().front(), goal, Prefer::pushes, stop.get_token()));
    CHECK_FALSE(go_through_path(start, goal, stop.get_token()));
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
