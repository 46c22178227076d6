// The game over 256 kbit/s with a 300 ms round trip: how long after the last input does the screen
// stop changing?
#include "sources/source.h"
#include "support/bench.h"
#include "support/process.h"
#include "support/pty.h"

#include <fmt/format.h>

namespace sokotty::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using test::Pty;

test::PtyOptions slow_terminal(ScreenSize size) {
    return {.size = size, .environment = {{"COLORTERM", "truecolor"}}, .link = {300ms, 256'000}};
}

void pass_time(Pty& pty, Duration span) {
    for (const Instant end = Clock::now() + span; Clock::now() < end;)
        pty.pump(end - Clock::now());
}

void await_start(Pty& pty) {
    pty.wait_for("Moves 0");
    pty.wait_for_quiet(500ms);
}

/// Until the last byte of all has arrived, which is no sooner than the final position.
double seconds_to_settle(Pty& pty, std::size_t moves) {
    const Instant start = Clock::now();
    Instant last = start;
    while (Clock::now() - last < 2s)
        if (pty.pump(10ms))
            last = Clock::now();
    if (!pty.shows(fmt::format("Moves {}", moves)))
        throw std::runtime_error("moves were lost:\n" + pty.screen().text());
    return std::chrono::duration<double>(last - start).count();
}

void measure_keys(Figures& figures, ScreenSize size, Duration gap, std::string_view pace,
                  const std::optional<test::TerminalModel>& model = {}) {
    constexpr std::size_t moves = 200;
    const std::string file = data_path("engine/xsokoban-solved.sok");
    const std::string lurd = to_lurd(read_source(file).levels.at(0).recordings.at(0).moves);
    test::PtyOptions options = slow_terminal(size);
    options.model = model;
    Pty pty(test::sokotty_command({file}), options);
    await_start(pty);
    for (const char move : lurd.substr(0, moves)) {
        pass_time(pty, gap);
        pty.send(test::arrow_bytes({&move, 1}));
    }
    figures.at_most(fmt::format("200 moves {}, {}x{}", pace, size.width, size.height),
                    seconds_to_settle(pty, moves), 1, "s");
    if (model)
        figures.at_most("  pictures sent", pty.pictures().images_received(), 0);
}

constexpr int lanes = 26;
constexpr int lane_length = 36;
constexpr std::size_t winding_moves = lanes * (lane_length - 1) + 4 * (lanes - 1) + 2;

/// The square two to the left of the player is winding_moves away, round a board so large that
/// following the walk would scroll all the time.
std::string winding_level() {
    const std::string wall(lane_length - 1, '#');
    const std::string lane(lane_length - 1, ' ');
    std::string level = "####" + wall + "#\n# #@" + lane + "#\n";
    for (int number = 1; number < lanes; ++number) {
        level += "# #" + (number % 2 == 1 ? wall + ' ' : ' ' + wall) + "#\n";
        level += (number + 1 < lanes ? "# # " : "#   ") + lane + "#\n";
    }
    return level + "# $." + wall + "#\n#####" + wall + "\n";
}

void measure_click(Figures& figures, ScreenSize size, int tile) {
    test::PtyOptions options = slow_terminal(size);
    options.files["winding.xsb"] = winding_level();
    Pty pty(
        test::sokotty_command({"winding.xsb", "--view", "blocks", "--tile", std::to_string(tile)}),
        options);
    await_start(pty);
    const ScreenPoint player = pty.screen().cursor();
    pty.click({player.x - 2 * tile, player.y});
    figures.at_most(
        fmt::format("a click of {} moves, {}x{}", winding_moves, size.width, size.height),
        seconds_to_settle(pty, winding_moves), 1, "s");

    const std::size_t bytes = pty.output().size();
    const long wake_ups = test::wake_ups(pty.pid());
    pass_time(pty, 5s);
    figures.at_most("  then idle for 5 s: sent", static_cast<double>(pty.output().size() - bytes),
                    0, "bytes");
    figures.at_most("  and woke", static_cast<double>(test::wake_ups(pty.pid()) - wake_ups), 0,
                    "times");
}

int run() {
    Figures figures;
    for (const ScreenSize size : {ScreenSize{80, 24}, ScreenSize{200, 50}}) {
        measure_keys(figures, size, 33ms, "at 30 a second");
        measure_keys(figures, size, 5ms, "at 200 a second");
        measure_keys(figures, size, 0ms, "at once");
        measure_keys(figures, size, 33ms, "at 30 a second, in kitty", test::new_kitty);
        measure_keys(figures, size, 33ms, "at 30 a second, with sixel", test::foot);
        measure_click(figures, size, size.width < 100 ? 4 : 8);
    }
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main() {
    return sokotty::bench::run();
}
