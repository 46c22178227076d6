// What the pixels view sends: XSokoban 1 at 80x24, with 10x20 cells and a photographic skin. chafa
// stands beside it, for what it costs to send the whole board again at each move.
#include "sources/source.h"
#include "support/bench.h"
#include "support/process.h"
#include "support/pty.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <thread>

namespace sokotty::bench {
namespace {

using namespace std::chrono_literals;
using test::Pty;

struct Way {
    std::string name;
    test::TerminalModel model;
    double first_kb = 0;
    double move_bytes = 0;
};

std::vector<std::string> with_level_and_skin(std::vector<std::string> words) {
    words.insert(words.end(), {data_path("engine/xsokoban-solved.sok"), "--skin",
                               data_path("skins/real/ksokoban-4x8.png")});
    return test::sokotty_command(words);
}

struct MoveCosts {
    double mean = 0;
    double dearest = 0; ///< Of those that bring no new image to a terminal that keeps them.
    double dearest_of_all = 0;
};

MoveCosts play_solution(Pty& pty) {
    const std::string lurd = to_lurd(
        read_source(data_path("engine/xsokoban-solved.sok")).levels.at(0).recordings.at(0).moves);
    const std::size_t moves = lurd.size() - 1; // The last brings up the score.
    MoveCosts costs;
    for (std::size_t move = 0; move < moves; ++move) {
        const std::size_t before = pty.output().size();
        const std::size_t images = pty.pictures().stored_images();
        pty.send(test::arrow_bytes(lurd.substr(move, 1)));
        pty.wait_for(fmt::format("Moves {}", move + 1));
        pty.wait_for_quiet(120ms); // Longer than a frame of any animation.
        const auto bytes = static_cast<double>(pty.output().size() - before);
        costs.mean += bytes / static_cast<double>(moves);
        costs.dearest_of_all = std::max(costs.dearest_of_all, bytes);
        if (pty.pictures().stored_images() == images)
            costs.dearest = std::max(costs.dearest, bytes);
    }
    return costs;
}

void measure_game(Figures& figures, const Way& way) {
    Pty pty(with_level_and_skin({}), {.model = way.model});
    pty.wait_until([&] { return pty.pictures().shows_pictures(); }, "pictures");
    pty.wait_for_quiet(500ms);
    figures.at_most(way.name + ": all up to the first picture",
                    static_cast<double>(pty.output().size()) / 1000, way.first_kb, "KB");
    const MoveCosts costs = play_solution(pty);
    figures.at_most("  a move, on average", costs.mean, way.move_bytes, "bytes");
    figures.at_most("  the dearest that uploads nothing", costs.dearest, way.move_bytes, "bytes");
    Figures::note("  the dearest of all", costs.dearest_of_all, "bytes");

    pty.wait_for_quiet(500ms);
    const std::size_t bytes = pty.output().size();
    const long wake_ups = test::wake_ups(pty.pid());
    std::this_thread::sleep_for(5s);
    pty.pump();
    figures.at_most("  idle for 5 s: sent", static_cast<double>(pty.output().size() - bytes), 0,
                    "bytes");
    figures.at_most("  and woke", static_cast<double>(test::wake_ups(pty.pid()) - wake_ups), 0,
                    "times");
    figures.at_most("  peak memory", test::peak_mib(pty.pid()), 24, "MiB");
}

void measure_half_blocks() {
    Pty pty(with_level_and_skin({"--graphics", "none"}), {.model = test::new_kitty});
    pty.wait_for("Moves 0");
    pty.wait_for_quiet(500ms);
    Figures::note("half blocks: the first frame, in 256 colours and again in truecolor",
                  static_cast<double>(pty.output().size()) / 1000, "KB");
    Figures::note("  a move, on average", play_solution(pty).mean, "bytes");
}

/// On a terminal, from which it takes the size of a cell.
void measure_chafa(const std::string& format) {
    const test::TemporaryFolder home;
    const test::PtyOptions options{.home = home.path(), .model = test::foot};
    Pty(with_level_and_skin({"show", "--tile", "40", "--png", "board.png"}), options)
        .wait_for_exit();
    Pty chafa({"sh", "-c", "chafa -f \"$0\" --size 76x22 board.png >sent", format}, options);
    if (chafa.wait_for_exit() != 0)
        throw std::runtime_error("chafa failed:\n" + chafa.screen().text());
    Figures::note(fmt::format("chafa, {}: each move", format),
                  static_cast<double>(std::filesystem::file_size(home.path() / "sent")), "bytes");
}

int run() {
    Figures figures;
    measure_game(figures, {"placeholders", test::new_kitty, 120, 500});
    measure_game(figures, {"placements", test::old_kitty, 120, 500});
    measure_game(figures, {"sixel", test::foot, 550, 7000});
    measure_half_blocks();
    measure_chafa("kitty");
    measure_chafa("sixels");
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main() {
    return sokotty::bench::run();
}
