// 100 visitors at once, each on a terminal of their own, playing XSokoban 1 at five keys a second.
// The emulators run in this process, on the same cores; sshd is left out.
#include "sources/source.h"
#include "support/bench.h"
#include "support/pty.h"

#include <poll.h>

#include <algorithm>
#include <csignal>
#include <fmt/format.h>
#include <fstream>

namespace sokotty::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using test::Pty;

constexpr std::size_t moves_each = 100;
constexpr Duration key_gap = 200ms;

struct Visitor {
    std::unique_ptr<Pty> pty;
    Instant next_key;
    std::vector<Instant> sent;
    std::size_t shown = 0;
};

std::unique_ptr<Pty> connect(const std::filesystem::path& home, int number) {
    const std::string key = fmt::format("key{}", number);
    return std::make_unique<Pty>(
        test::sokotty_command({"host", "--levels", data_path("engine/xsokoban-solved.sok")}),
        test::PtyOptions{.environment = {{"COLORTERM", "truecolor"}, {"SSH_USER_AUTH", key}},
                         .home = home,
                         .files = {{key, "publickey ssh-ed25519 " + key}}});
}

/// A visitor does not wait for a frame before the next key, so one frame may answer several.
void note_frames(Visitor& visitor, std::vector<double>& delays) {
    for (std::size_t count = visitor.sent.size(); count > visitor.shown; --count) {
        if (!visitor.pty->shows(fmt::format("Moves {}", count)))
            continue;
        for (; visitor.shown < count; ++visitor.shown)
            delays.push_back(std::chrono::duration<double, std::milli>(Clock::now() -
                                                                       visitor.sent[visitor.shown])
                                 .count());
    }
}

/// Gives the milliseconds from each key to the frame that shows it, in order of size.
std::vector<double> play(std::vector<Visitor>& visitors, const std::string& lurd) {
    std::vector<double> delays;
    std::vector<pollfd> terminals;
    for (Visitor& visitor : visitors) {
        visitor.next_key = Clock::now() + key_gap * std::ssize(terminals) / std::ssize(visitors);
        terminals.push_back({visitor.pty->descriptor(), POLLIN, 0});
    }
    const Instant give_up = Clock::now() + key_gap * std::ssize(lurd) + Pty::patience;
    while (delays.size() < visitors.size() * lurd.size() && Clock::now() < give_up) {
        poll(terminals.data(), terminals.size(), 1);
        for (std::size_t place = 0; place < visitors.size(); ++place) {
            Visitor& visitor = visitors[place];
            const bool presses =
                visitor.sent.size() < lurd.size() && Clock::now() >= visitor.next_key;
            if (presses) {
                visitor.pty->send(test::arrow_bytes(lurd.substr(visitor.sent.size(), 1)));
                visitor.sent.push_back(Clock::now());
                visitor.next_key += key_gap;
            }
            if ((presses || terminals[place].revents != 0) && visitor.pty->pump())
                note_frames(visitor, delays);
        }
    }
    std::ranges::sort(delays);
    return delays;
}

/// Pages that processes share are split among them, so these add up.
double share_of_memory_mib(pid_t process) {
    std::ifstream file(fmt::format("/proc/{}/smaps_rollup", process));
    double kib = 0;
    for (std::string word; file >> word;)
        if (word == "Pss:")
            file >> kib;
    return kib / 1024;
}

/// Gives the median delay.
double measure(Figures& figures, int players) {
    const test::TemporaryFolder home;
    const Level level = read_source(data_path("engine/xsokoban-solved.sok")).levels.at(0);
    std::vector<Visitor> visitors(static_cast<std::size_t>(players));
    for (int number = 0; Visitor & visitor : visitors) {
        visitor.pty = connect(home.path(), number++);
        visitor.pty->wait_for("Moves 0");
    }
    const std::vector<double> delays =
        play(visitors, to_lurd(level.recordings.at(0).moves).substr(0, moves_each));

    double memory = 0;
    for (const Visitor& visitor : visitors)
        memory += share_of_memory_mib(visitor.pty->pid());
    for (const Visitor& visitor : visitors)
        visitor.pty->signal(SIGKILL);
    double unsaved = 0;
    for (int number = 0; Visitor & visitor : visitors) {
        visitor.pty->wait_for_exit();
        visitor.pty = connect(home.path(), number++);
        visitor.pty->wait_for("Pushes");
        unsaved += visitor.pty->shows(fmt::format("Moves {}", moves_each)) ? 0 : 1;
    }

    figures.at_most(fmt::format("{} at once: moves never shown", players),
                    static_cast<double>(visitors.size() * moves_each - delays.size()), 0);
    figures.at_most("  visitors who lost a move to kill -9", unsaved, 0);
    const double median = delays.at(delays.size() / 2);
    Figures::note("  key to frame, median", median, "ms");
    Figures::note("  99th percentile", delays.at(delays.size() * 99 / 100), "ms");
    Figures::note("  slowest", delays.back(), "ms");
    Figures::note("  memory of all (PSS)", memory, "MiB");
    return median;
}

int run() {
    Figures figures;
    const double alone = measure(figures, 1);
    const double crowded = measure(figures, 100);
    Figures::note("median with 100 over that with 1", crowded / alone, "x");
    return figures.exit_status();
}

} // namespace
} // namespace sokotty::bench

int main() {
    return sokotty::bench::run();
}
