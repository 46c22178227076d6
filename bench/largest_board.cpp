// What the thread that reads keys asks of the engine, on boards of the largest size: each answer
// within 100 ms, and for what may take longer, an end within 100 ms of being stopped.
#include "analysis/deadlock.h"
#include "core/orientation.h"
#include "core/push_path.h"
#include "core/rng.h"
#include "core/walk.h"
#include "search/optimizer/optimize.h"
#include "search/solver/solve.h"
#include "support/bench.h"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <future>
#include <map>
#include <thread>

namespace sokotty::bench {
namespace {

constexpr double limit_ms = 100;
constexpr auto side = static_cast<std::size_t>(max_board_side);

/// Walled in, with the player at the top left.
template <class SignAt>
Rows drawn(SignAt sign_at) {
    Rows rows(side, std::string(side, '#'));
    for (std::size_t row = 1; row + 1 < side; ++row)
        for (std::size_t col = 1; col + 1 < side; ++col)
            rows[row][col] = sign_at(col, row);
    for (std::size_t row = 1; row < 6; ++row)
        rows[row].replace(1, 6, row == 3 ? "@ *   " : "      ");
    return rows;
}

Rows scattered(std::size_t walls, std::size_t boxes) {
    Rng rng(1);
    return drawn([&](std::size_t col, std::size_t row) {
        const std::size_t lot = col < 8 && row < 8 ? 100 : rng.below(100);
        return lot < walls ? '#' : lot < walls + boxes ? '*' : ' ';
    });
}

std::map<std::string, Rows> boards() {
    Rng rng(1);
    return {{"hall", drawn([](auto, auto) { return ' '; })},
            {"rows of boxes", drawn([](auto col, auto row) {
                 return row % 2 == 1 || col > 495 || col < 7 ? ' ' : " $."[col % 3];
             })},
            {"most boxes", drawn([](auto, auto row) { return row % 3 == 1 ? ' ' : '*'; })},
            {"crowd", scattered(0, 25)},
            {"rubble", scattered(18, 12)},
            {"maze", drawn([&](auto col, auto row) {
                 const bool is_wall = col % 2 == 0 && row % 2 == 0;
                 return is_wall || ((col + row) % 2 == 1 && col + row > 9 && rng.below(100) < 25)
                            ? '#'
                            : ' ';
             })},
            {"rooms with boxes in their doors", drawn([](auto col, auto row) {
                 if (col % 6 != 0 && row % 6 != 0)
                     return ' ';
                 return col % 6 == 3 || row % 6 == 3 ? '*' : '#';
             })},
            {"serpent", drawn([](auto col, auto row) {
                 if (row % 2 == 1 || col == (row % 4 == 0 ? 1 : side - 2))
                     return ' ';
                 return col % 2 == 0 ? '*' : '#';
             })}};
}

/// The longest that `job` went on after a stop, of several at different times, in processor time.
double ms_to_stop(const std::function<void(const std::stop_token&)>& job) {
    double longest = 0;
    for (const double delay : {0.0, 0.03, 0.1, 0.3, 1.0}) {
        std::stop_source stop;
        const std::clock_t begin = std::clock();
        const auto seconds = [&] {
            return static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC;
        };
        const std::future<void> running = std::async(std::launch::async, job, stop.get_token());
        while (seconds() < delay)
            if (running.wait_for(std::chrono::milliseconds(5)) == std::future_status::ready)
                return longest;
        const double stopped = seconds();
        stop.request_stop();
        running.wait();
        longest = std::max(longest, 1000 * (seconds() - stopped));
    }
    return longest;
}

int measure_boards() {
    std::map<std::string, std::pair<double, std::string>> slowest;
    for (const auto& entry : boards()) {
        const auto note = [&](const std::string& what, double ms) {
            slowest[what] = std::max(slowest[what], {ms, entry.first});
        };
        const auto time = [&](const std::string& what, auto job) {
            note(what, 1000 * cpu_seconds([&] { static_cast<void>(job()); }, 2));
        };
        const Position start(Board::build(entry.second).board);
        const Board& board = start.board();
        const Square box = board.at(3, 3);
        const Square target = push_targets(start, box).back();
        Square far = start.player();
        for (const Square square : board.floor())
            far = start.is_free(square) && board.point(square).col < 490 &&
                          board.point(square).row < 490
                      ? square
                      : far;
        DeadlockCheck check(start.shared_board());

        time("validating", [&] { return Board::build(entry.second); });
        time("reversing", [&] { return Position(board.reversed()); });
        time("turning", [&] { return Orientation{1, true}.apply(board.plan()); });
        time("a walk", [&] { return walk_path(start, far); });
        time("the reach of a box", [&] { return push_targets(start, box); });
        for (const Square to : {target, far})
            time("fetching a box", [&] { return boxes_reaching(start, to); });
        time("dead squares", [&] { return DeadlockCheck(start.shared_board()).dead_squares(); });
        time("the deadlock check", [&] { return check.find(start); });
        time("fatal squares", [&] { return check.fatal_targets(start, box); });

        const auto time_stop = [&](const std::string& what, auto job) {
            note("stopping " + what,
                 ms_to_stop([&](const std::stop_token& stop) { static_cast<void>(job(stop)); }));
        };
        for (const Prefer prefer : {Prefer::pushes, Prefer::moves})
            time_stop("a push path",
                      [&](auto stop) { return push_path(start, box, target, prefer, stop); });
        time_stop("going through", [&](auto stop) { return go_through_path(start, far, stop); });
        const Square beside = board.next(box, Direction::right);
        const Position later = start.after(push_path(start, box, beside).value());
        time_stop("the solver", [&](auto stop) { return solve(later, {.stop = stop}); });
        if (const auto back = push_path(later, beside, box); back && later.after(*back).is_solved())
            time_stop("the optimiser", [&](auto stop) {
                return optimize(later, *back, Prefer::moves, {.stop = stop});
            });
    }
    Figures figures;
    for (const auto& [what, worst] : slowest)
        figures.at_most(fmt::format("{}, slowest ({})", what, worst.second), worst.first, limit_ms,
                        "ms");
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main() {
    return sokotty::bench::measure_boards();
}
