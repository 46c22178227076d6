#include "analysis/deadlock.h"
#include "core/push_path.h"
#include "formats/read.h"
#include "support/boards.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/rooms.h"

#include <algorithm>
#include <map>
#include <utility>

using namespace sokotty;
using namespace sokotty::test;

namespace {

std::string squares_text(const Board& board, const std::vector<Square>& squares) {
    std::string text;
    for (const Square square : squares)
        text += ' ' + std::to_string(board.point(square).col) + ',' +
                std::to_string(board.point(square).row);
    return text;
}

/// The kind and the guilty boxes, such as "freeze 2,1 3,1".
std::string verdict(const Position& position) {
    const std::optional<Deadlock> found = DeadlockCheck(position.shared_board()).find(position);
    return found ? std::string(name_of(found->kind)) + squares_text(position.board(), found->boxes)
                 : "none";
}

/// Every position that can be won, found by pulling from all that are.
class Winnable {
public:
    explicit Winnable(const Position& finished)
        : board_(finished.board()), places_(board_), size_(board_.floor().size()) {
        for (std::size_t place = 0; place < size_; ++place)
            places_[board_.floor()[place]] = place;
        std::size_t keys = size_;
        for (std::size_t box = 0; box < finished.boxes().size(); ++box)
            keys *= size_;
        known_.resize(keys);
        add_won_positions(finished.boxes());
        for (std::size_t next = 0; next < found_.size();)
            add_earlier(found_[next++]);
    }

    [[nodiscard]] bool has(const Position& position) const {
        Pieces pieces{position.player()};
        std::copy(position.boxes().begin(), position.boxes().end(), pieces.begin() + 1);
        return known_[key(pieces)] != 0;
    }

    [[nodiscard]] Position pick(const Position& like, Rng& rng) const {
        const Pieces& pieces = rng.pick(found_);
        return {like.shared_board(),
                pieces[0],
                {pieces.begin() + 1, pieces.begin() + 1 + std::ssize(like.boxes())}};
    }

private:
    using Pieces = std::array<Square, 5>; ///< The player, the boxes, then zeros.

    [[nodiscard]] std::size_t key(const Pieces& pieces) const {
        std::size_t number = 0;
        for (const Square piece : pieces)
            number = piece == Square{} ? number : number * size_ + places_[piece];
        return number;
    }

    void add(const Pieces& pieces) {
        if (std::exchange(known_[key(pieces)], 1) == 0)
            found_.push_back(pieces);
    }

    void add_won_positions(std::vector<Square> goals) {
        for (bool more = true; more; more = std::next_permutation(goals.begin(), goals.end())) {
            Pieces pieces{};
            bool accepted = true;
            for (std::size_t box = 0; box < goals.size(); ++box) {
                pieces[box + 1] = goals[box];
                accepted = accepted && board_.accepts(goals[box], box);
            }
            for (const Square square : board_.floor()) {
                pieces[0] = square;
                if (accepted && !board_.is_goal(square))
                    add(pieces);
            }
        }
    }

    void add_earlier(Pieces later) {
        for (const Direction heading : all_directions) {
            Pieces pieces = later;
            pieces[0] = board_.next(later[0], opposite(heading));
            if (!board_.is_floor(pieces[0]) ||
                std::count(later.begin(), later.end(), pieces[0]) > 0)
                continue;
            add(pieces);
            std::replace(pieces.begin() + 1, pieces.end(), board_.next(later[0], heading),
                         later[0]);
            add(pieces);
        }
    }

    const Board& board_;
    SquareMap<std::size_t> places_;
    std::size_t size_;
    std::vector<std::uint8_t> known_;
    std::vector<Pieces> found_;
};

/// The number of the first move after which the check cries out, if it ever does.
std::optional<int> first_alarm(Position position, const Moves& solution) {
    DeadlockCheck check(position.shared_board());
    if (check.find(position))
        return 0;
    for (const Move move : solution) {
        position.apply(move);
        if (move.pushes && check.find(position))
            return position.score().moves;
    }
    return std::nullopt;
}

} // namespace

TEST_CASE("a box in a corner is on a dead square", "[deadlock]") {
    const Position start = position_from({"#####", //
                                          "# $@#", //
                                          "#   #", //
                                          "#.  #", //
                                          "#####"});
    CHECK(verdict(start) == "dead-square 2,1");
    const Position open = position_from({"#####", //
                                         "#   #", //
                                         "# $@#", //
                                         "#.  #", //
                                         "#####"});
    CHECK(verdict(open) == "none");
    CHECK(squares_text(open.board(), DeadlockCheck(open.shared_board()).dead_squares()) ==
          " 1,1 2,1 3,1 3,2 3,3");
}

TEST_CASE("a freeze blames the boxes that hold each other, and no finished one elsewhere",
          "[deadlock]") {
    CHECK(verdict(position_from({"#######", //
                                 "# $* .#", //
                                 "#  @  #", //
                                 "#*    #", //
                                 "#######"})) == "freeze 2,1 3,1");
    CHECK(verdict(position_from({"#######", //
                                 "# **  #", //
                                 "#  @$.#", //
                                 "#######"})) == "none");
}

TEST_CASE("two boxes along a wall with one goal are a shortage", "[deadlock]") {
    CHECK(verdict(position_from({"########", //
                                 "# $ $ .#", //
                                 "#  @.  #", //
                                 "#      #", //
                                 "########"})) == "bipartite 2,1 4,1");
}

TEST_CASE("a blockade blames the frozen boxes that are in the way", "[deadlock]") {
    const Position plugged = position_from({"##########", //
                                            "#. **    #", //
                                            "#####  $ #", //
                                            "#*  @    #", //
                                            "##########"});
    CHECK(verdict(plugged) == "bipartite 3,1");
    CHECK(explain(*DeadlockCheck(plugged.shared_board()).find(plugged)) ==
          "That box is stuck, and blocks the way.");
}

TEST_CASE("a corral that cannot be opened blames its fence", "[deadlock]") {
    Rows rows{"#########", //
              "#   #   #", //
              "#   #   #", //
              "# $ $@..#", //
              "#   #   #", //
              "#   #   #", //
              "#########"};
    CHECK(verdict(position_from(rows)) == "corral 2,3 4,3");
    std::swap(rows[2][2], rows[3][2]);
    CHECK(verdict(position_from(rows)) == "none");
}

TEST_CASE("numbered boxes need their own goals", "[deadlock]") {
    const Rows rows{"#######", //
                    "#@$  .#", //
                    "# $  .#", //
                    "#     #", //
                    "#######"};
    CHECK(verdict(position_from(rows, {{1, 2}, {1, 2}})) == "none");
    CHECK(verdict(position_from(rows, {{1, 2}, {2, 1}})) == "dead-square 2,1");
}

TEST_CASE("fatal targets are dead squares and squares that lose with other boxes", "[deadlock]") {
    const Position start = position_from({"########", //
                                          "#  $ ..#", //
                                          "#      #", //
                                          "# @$   #", //
                                          "#      #", //
                                          "########"});
    const Board& board = start.board();
    CHECK(squares_text(board,
                       DeadlockCheck(start.shared_board()).fatal_targets(start, board.at(3, 3))) ==
          " 1,1 2,1 4,1 1,2 1,3 1,4 2,4 3,4 4,4 5,4 6,4");
}

TEST_CASE("no alarm and no fatal target is false against exhaustive search", "[deadlock]") {
    std::map<DeadlockKind, int> alarms;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const bool large = seed % 10 == 0;
        const Position finished = finished_room({.extent = {large ? 4 : rng.between(4, 6), 4},
                                                 .boxes = large ? 4 : 2 + seed % 2,
                                                 .wall_percent = 15,
                                                 .tags = static_cast<Tag>(seed % 3)},
                                                rng);
        const Winnable winnable(finished);
        DeadlockCheck check(finished.shared_board());
        for (int sample = 0; sample < 30; ++sample) {
            const Position position = winnable.pick(finished, rng);
            REQUIRE_FALSE(check.find(position));
            const Square box = rng.pick(position.boxes());
            for (const Square target : check.fatal_targets(position, box)) {
                const Position next = position.after(push_path(position, box, target).value());
                REQUIRE_FALSE(winnable.has(next));
                ++alarms[check.find(next).value().kind];
            }
        }
    }
    CHECK(alarms.size() == 5);
}

TEST_CASE("no position reached by pulling is called lost, also where searches meet their rim",
          "[deadlock]") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        const RoomRecipe recipe{{28, 24}, 130, 10 + 2 * seed, static_cast<Tag>(seed % 3 * 40)};
        const Scrambled level = scramble_by_pulls(finished_room(recipe, rng), 1500, rng);
        CHECK_FALSE(first_alarm(level.position, level.solution));
    }
}

TEST_CASE("no prefix of a known solution is called lost", "[deadlock]") {
    for (const char* name : {"engine/microban-solved.sok", "engine/xsokoban-solved.sok",
                             "levels/original-with-solutions.sok"}) {
        const auto path = test_data(name);
        if (!path)
            return;
        int solutions = 0;
        for (const Level& level : read_levels(file_contents(*path), name).levels) {
            CAPTURE(name, level.title);
            for (const Recording& recording : level.recordings) {
                if (recording.kind != Recording::Kind::solution)
                    continue;
                ++solutions;
                CHECK(first_alarm(start_of(level), recording.moves).value_or(-1) == -1);
            }
        }
        CHECK(solutions >= 50);
    }
}

TEST_CASE("every lost position of the reference set is caught, except the deep ones",
          "[deadlock]") {
    const auto path = test_data("engine/positions.sok");
    if (!path)
        return;
    const Collection positions = read_levels(file_contents(*path), "positions");
    const std::vector<TsvRow> rows = read_tsv(path->parent_path() / "positions.tsv");
    REQUIRE(rows.size() == positions.levels.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string found = verdict(start_of(positions.levels[row]));
        CAPTURE(rows[row].at("level"), rows[row].at("kind"), found);
        if (rows[row].at("kind") != "deep")
            CHECK((found == "none") == (rows[row].at("solvable") == "yes"));
    }
}
