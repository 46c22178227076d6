// Whole levels, played in the real program.
#include "end_to_end/yard.h"
#include "sources/source.h"
#include "support/catch.h"

#include <fmt/format.h>

#include <csignal>

namespace sokotty::test {
namespace {

struct Look {
    std::vector<std::string> flags;
    ScreenSize square;
};

Look any_look() {
    return GENERATE(Look{{"--view", "ascii"}, {1, 1}}, Look{{"--view", "text"}, {2, 1}},
                    Look{{"--view", "blocks", "--tile", "4"}, {4, 2}});
}

std::vector<std::string> play(const std::filesystem::path& file, std::size_t index, Look look) {
    look.flags.insert(look.flags.end(), {file.string(), "--level", std::to_string(index + 1)});
    return sokotty_command(look.flags);
}

/// Clicks behind each straight run of pushes, on its box, and where the box is to go.
void click_through(Pty& pty, Position position, const Moves& moves, ScreenSize square) {
    const Board& board = position.board();
    const ScreenPoint cursor = pty.screen().cursor();
    const Point start = board.point(position.player());
    const auto click = [&](Square target) {
        const Point point = board.point(target);
        pty.click({cursor.x + (point.col - start.col) * square.width,
                   cursor.y + (point.row - start.row) * square.height});
    };
    for (std::size_t step = 0; step < moves.size(); ++step) {
        const Move move = moves[step];
        if (move.pushes && (step == 0 || moves[step - 1] != move))
            click(position.box_moved_by(move));
        position.apply(move);
        const bool is_last = step + 1 == moves.size();
        if (move.pushes && (is_last || moves[step + 1] != move))
            click(board.next(position.player(), move.direction));
        else if (!move.pushes && !is_last && moves[step + 1].pushes)
            click(position.player());
    }
}

} // namespace

TEST_CASE("real levels are solved by arrow keys in every view", "[end_to_end]") {
    const auto file = test_data("engine/microban-solved.sok");
    if (!file)
        return;
    const Look look = any_look();
    const std::vector<Level> levels = read_source(file->string()).levels;
    for (std::size_t index = 0; index < levels.size(); index += 30) {
        const Moves& solution = levels[index].recordings.at(0).moves;
        Pty pty(play(*file, index, look));
        pty.wait_for("Moves 0");
        pty.send(arrow_bytes(to_lurd(solution)));
        pty.wait_for("Solved");
        pty.wait_for(fmt::format("Moves {}", score_of(solution).moves));
        pty.wait_for(fmt::format("Pushes {}", score_of(solution).pushes));
        pty.press("q");
        CHECK(pty.wait_for_exit() == 0);
        CHECK(pty.is_restored());
    }
}

TEST_CASE("real levels are solved by mouse reports alone in every view", "[end_to_end]") {
    const auto file = test_data("engine/microban-solved.sok");
    if (!file)
        return;
    Look look = any_look();
    look.flags.emplace_back("--no-animation");
    const std::vector<Level> levels = read_source(file->string()).levels;
    for (std::size_t index = 15; index < levels.size(); index += 30) {
        const Moves& solution = levels[index].recordings.at(0).moves;
        Pty pty(play(*file, index, look), {.size = {160, look.square.height > 1 ? 50 : 24}});
        pty.wait_for("Moves 0");
        pty.wait_for_quiet();
        click_through(pty, start_of(levels[index]), solution, look.square);
        pty.wait_for("Solved");
        CHECK_NOTHROW(pty.wait_for(fmt::format("Pushes {}", score_of(solution).pushes)));
    }
}

TEST_CASE("a box is dragged to its goal, also after a resize", "[end_to_end]") {
    Pty pty(play_yard({"--view", "ascii"}), with_yard());
    pty.wait_for("@ $ .");
    const ScreenPoint before = pty.screen().find("$").value();
    pty.resize({300, 60});
    pty.wait_until([&] { return pty.screen().find("$ .").value_or(before).x > 100; }, "centring");
    const ScreenPoint box = pty.screen().find("$ .").value();
    pty.drag(box, {box.x + 2, box.y});
    CHECK_NOTHROW(pty.wait_for("Solved"));
}

TEST_CASE("a skin is drawn in half blocks, at the depth that there is", "[end_to_end]") {
    const std::string colorterm = GENERATE("", "truecolor");
    Pty pty(play_yard(), with_yard({.environment = {{"COLORTERM", colorterm}}}));
    pty.wait_for("Moves 0");
    CHECK(pty.shows("▀"));
    CHECK(shows_direct_color(pty.screen()) == !colorterm.empty());
}

TEST_CASE("a move that has been on the screen survives any end", "[end_to_end]") {
    const TemporaryFolder home;
    const std::string ending = GENERATE("kill -9", "hang-up", "q");
    CAPTURE(ending);
    Pty first(play_yard(), with_yard({.home = home.path()}));
    first.wait_for("Moves 0");
    first.send(arrow_bytes("udrR"));
    first.wait_for("Moves 4");
    if (ending == "kill -9")
        first.signal(SIGKILL);
    else if (ending == "hang-up")
        first.hang_up();
    else
        first.press("q");
    CHECK(first.wait_for_exit() == (ending == "kill -9" ? 128 + SIGKILL : 0));

    Pty second(sokotty_command(), {.home = home.path()});
    second.wait_for("Moves 4");
    second.press("u");
    second.wait_for("Moves 3");
    second.send(arrow_bytes("RR"));
    CHECK_NOTHROW(second.wait_for("Solved"));
}

TEST_CASE("a level from standard input is played with keys from the terminal", "[end_to_end]") {
    Pty pty({"sh", "-c", "cat yard.sok | \"$0\" -", sokotty_command().front()}, with_yard());
    pty.wait_for("Moves 0");
    pty.send(arrow_bytes(yard_solution));
    pty.wait_for("Solved");
    pty.press("Ctrl+C");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
}

} // namespace sokotty::test
