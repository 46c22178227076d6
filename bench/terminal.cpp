// What the game costs on a terminal: bytes a move, time to the first frame, and memory.
#include "sources/source.h"
#include "support/bench.h"
#include "support/process.h"
#include "support/pty.h"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

namespace sokotty::bench {
namespace {

using namespace std::chrono_literals;
using Command = std::vector<std::string>;
using test::Pty;
using test::PtyOptions;

constexpr std::size_t move_count = 40;
constexpr double memory_limit_mib = 16;

struct Cost {
    double bytes_a_move = 0;
    double peak_mib = 0;
};

/// Each move is drawn before the next is made.
Cost play(const Command& command, const PtyOptions& options, const std::string& lurd) {
    Pty pty(command, options);
    pty.wait_for("Moves 0");
    pty.wait_for_quiet(300ms);
    const std::size_t before = pty.output().size();
    for (std::size_t move = 0; move < move_count; ++move) {
        pty.send(test::arrow_bytes(lurd.substr(move, 1)));
        pty.wait_for(fmt::format("Moves {}", move + 1));
        pty.wait_for_quiet();
    }
    return {static_cast<double>(pty.output().size() - before) / move_count,
            test::peak_mib(pty.pid())};
}

/// Reads the bytes raw, so that the emulator is not timed. The status line is below the board.
void await_status_line(const Pty& pty) {
    std::string output;
    std::array<char, 65'536> buffer{};
    while (output.find("Pushes") == std::string::npos) {
        pollfd end{pty.descriptor(), POLLIN, 0};
        const ssize_t count =
            poll(&end, 1, 10'000) == 1 ? read(end.fd, buffer.data(), buffer.size()) : 0;
        if (count <= 0)
            throw std::runtime_error("no first frame: " + output);
        output.append(buffer.data(), static_cast<std::size_t>(count));
    }
}

/// The least times of several runs, from exec to the first frame. On a busy machine the longer
/// program waits for a processor in nearly every run, and only processor time can be compared.
struct Starts {
    double wall = HUGE_VAL;
    double cpu = HUGE_VAL;
    double peak_mib = 0;

    void add_run(const Command& command, const PtyOptions& options) {
        Pty pty([&] { return std::getchar() == '\n' ? test::execute(command) : 1; }, options);
        pty.wait_for_quiet(5ms);
        const double cpu_before = test::cpu_seconds_of(pty.pid());
        wall = std::min(wall, wall_seconds([&] {
                            pty.send("\n");
                            await_status_line(pty);
                        }));
        cpu = std::min(cpu, test::cpu_seconds_of(pty.pid()) - cpu_before);
        peak_mib = std::max(peak_mib, test::peak_mib(pty.pid()));
    }
};

/// Options without a home give each run a new one, in which the game has never seen any file.
void compare_first_frames(Figures& figures, const std::string& what, const Command& command,
                          const PtyOptions& options) {
    const Command smallest{test::program_path().parent_path() / "smallest_ncurses"};
    Starts ours;
    Starts theirs;
    for (int run = 0; run < 60; ++run) {
        ours.add_run(command, options);
        theirs.add_run(smallest, options);
    }
    Figures::note("first frame, " + what, 1000 * ours.wall, "ms");
    Figures::note("  the smallest ncurses program", 1000 * theirs.wall, "ms");
    Figures::note("  ratio of processor time", ours.cpu / theirs.cpu, "x");
    figures.at_most("  ratio", ours.wall / theirs.wall, 12, "x");
    figures.at_most("  peak memory", ours.peak_mib, memory_limit_mib, "MiB");
}

void save_a_move(const std::string& collection, const PtyOptions& options) {
    Pty pty(test::sokotty_command({collection}), options);
    pty.wait_for("Moves 0");
    pty.press("Left");
    pty.wait_for("Moves 1");
}

int run() {
    const std::string file = data_path("engine/xsokoban-solved.sok");
    const std::string lurd = to_lurd(read_source(file).levels.at(0).recordings.at(0).moves);
    const auto game = [&](Command flags) {
        flags.insert(flags.end(), {file, "--level", "1", "--no-animation"});
        return test::sokotty_command(flags);
    };
    const Command blocks = game({"--view", "blocks", "--color", "truecolor"});
    const test::TemporaryFolder home;
    const PtyOptions saved{.home = home.path()};

    Figures figures;
    const Cost ascii = play(game({"--view", "ascii", "--color", "none"}), {}, lurd);
    figures.at_most("a move, ascii without colour, 80x24", ascii.bytes_a_move, 39, "bytes");
    const Cost small = play(blocks, saved, lurd);
    figures.at_most("a move, blocks in truecolor, 80x24", small.bytes_a_move, 600, "bytes");
    const Cost large = play(blocks, {.size = {200, 50}}, lurd);
    figures.at_most("a move, blocks in truecolor, 200x50", large.bytes_a_move, 1400, "bytes");
    figures.at_most("peak memory, blocks, 80x24", small.peak_mib, memory_limit_mib, "MiB");
    figures.at_most("peak memory, blocks, 200x50", large.peak_mib, memory_limit_mib, "MiB");
    const test::TemporaryFolder campaign_home;
    const PtyOptions in_campaign{.home = campaign_home.path()};
    save_a_move("The Deep End", in_campaign);
    compare_first_frames(figures, "the campaign resumed, 256 colours", test::sokotty_command(),
                         in_campaign);
    compare_first_frames(figures, "file of 90 solved levels, truecolor", blocks, saved);
    compare_first_frames(figures, "the same resumed, 256 colours", test::sokotty_command(), saved);
    const std::string plain = data_path("levels/xsokoban.xsb");
    const Command from_plain_file = test::sokotty_command({plain, "--level", "1"});
    compare_first_frames(figures, "file without solutions", from_plain_file, saved);
    compare_first_frames(figures, "the very first start", test::sokotty_command(), {});
    compare_first_frames(figures, "file of 90 solved levels, never seen", blocks, {});
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main() {
    return sokotty::bench::run();
}
