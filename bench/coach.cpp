// Asking for help must not hold up a key, and a search must end as soon as it is stopped.
#include "app/play/game.h"
#include "core/push_path.h"
#include "formats/read.h"
#include "search/optimizer/optimize.h"
#include "support/bench.h"
#include "support/small_levels.h"

#include <algorithm>

using namespace sokotty;
using namespace std::chrono_literals;

namespace {

constexpr double frame_ms = 1000.0 / 60;
constexpr double unnoticed_ms = 100;

/// From the event to the finished frame.
double key_ms(test::ScriptedGame& game, std::string_view key) {
    return 1000 * bench::cpu_seconds([&] { game.keys(key); });
}

void time_keys_on_a_huge_board(bench::Figures& figures) {
    const std::string hall = test::hall(200, 200);
    const Position start = start_of(read_levels(hall, "hall").levels.front());
    const Moves solution =
        push_path(start, start.boxes().front(), start.board().goals().front()).value();
    test::ScriptedGame game(test::still(hall + "\nSolution\n" + to_lurd(solution) + '\n'));
    bench::Figures::note("200x200: a step", key_ms(game, "Down"), "ms");
    figures.at_most("200x200: a push", key_ms(game, "Right"), frame_ms, "ms");
    game.keys("u");
    for (const std::string hint : {"solvable", "which box", "where to", "play it"})
        figures.at_most("200x200: hint, " + hint, key_ms(game, "c"), unnoticed_ms, "ms");
}

/// The processor time that `search` goes on for once it is stopped, at the worst of a few moments.
double ms_to_stop(const std::function<void(const std::stop_token&)>& search) {
    double worst = 0;
    for (const auto wait : {1ms, 20ms, 200ms, 1000ms}) {
        std::jthread thread(search);
        std::this_thread::sleep_for(wait);
        worst = std::max(worst, bench::cpu_seconds([&] {
                             thread.request_stop();
                             thread.join();
                         }));
    }
    return 1000 * worst;
}

double ms_to_stop_a_hint(const Position& position) {
    return ms_to_stop([&](const std::stop_token& stop) {
        (void)look_ahead(position, {}, Prefer::pushes, usual_search_limits,
                         {stop, [](const std::string&, double) {}});
    });
}

/// 200x200, with rows of boxes far from rows of goals.
Position huge_warehouse() {
    constexpr std::size_t side = 200;
    Rows rows(side, '#' + std::string(side - 2, ' ') + '#');
    rows.front() = rows.back() = std::string(side, '#');
    rows[1][1] = '@';
    for (std::size_t row = 4; row < 20; row += 3) {
        for (std::size_t col = 4; col + 4 < side; col += 3) {
            rows[row][col] = '$';
            rows[side - row][col] = '.';
        }
    }
    return Position(Board::build(rows, {}).board);
}

} // namespace

int main() {
    bench::Figures figures;
    time_keys_on_a_huge_board(figures);
    figures.at_most("200x200: stopping a hint", ms_to_stop_a_hint(huge_warehouse()), unnoticed_ms,
                    "ms");

    const std::string text = test::file_contents(bench::data_path("engine/xsokoban-solved.sok"));
    const std::vector<Level> levels = read_levels(text, "xsokoban").levels;
    const Level& longest = std::ranges::max(levels, {}, [](const Level& level) {
        return level.recordings.empty() ? 0 : level.recordings.front().moves.size();
    });
    const Position start = start_of(longest);
    figures.at_most("XSokoban: stopping a hint", ms_to_stop_a_hint(start), unnoticed_ms, "ms");
    const auto shorten = [&](const std::stop_token& stop) {
        SearchLimits limits;
        limits.stop = stop;
        (void)optimize(start, longest.recordings.front().moves, Prefer::pushes, limits);
    };
    figures.at_most("XSokoban: stopping the optimiser", ms_to_stop(shorten), unnoticed_ms, "ms");
    return figures.exit_status();
}
