#include "term/examination.h"

#include "term/input_parser.h"
#include "term/probe.h"
#include "term/signals.h"
#include "term/tty.h"

#include <termios.h>
#include <unistd.h>

namespace sokotty::term {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// While one lives, input is neither echoed nor held until the end of a line.
class QuietInput {
public:
    QuietInput() {
        tcgetattr(STDOUT_FILENO, &before_);
        termios quiet = before_;
        quiet.c_lflag &= ~tcflag_t{ICANON | ECHO};
        quiet.c_cc[VMIN] = 1;
        tcsetattr(STDOUT_FILENO, TCSANOW, &quiet);
    }
    QuietInput(const QuietInput&) = delete;
    QuietInput& operator=(const QuietInput&) = delete;
    ~QuietInput() { tcsetattr(STDOUT_FILENO, TCSANOW, &before_); }

private:
    termios before_{};
};

void interview(Examination& found) {
    Tty tty;
    const Signals signals("");
    const QuietInput quiet;
    InputParser parser({}, 0);
    Probe probe(found.colors);
    const Instant start = Clock::now();
    const Instant deadline = start + 2s;
    Tty::write(probe.start());
    while (probe.is_waiting() && Clock::now() < deadline && !tty.has_hung_up() &&
           !signals.end_requested()) {
        tty.await(deadline);
        for (const Input& input : parser.feed(tty.read(), Clock::now())) {
            if (const auto* const reply = std::get_if<Reply>(&input)) {
                found.round_trip = found.round_trip.value_or(Clock::now() - start);
                Tty::write(probe.hear(*reply));
            }
        }
    }
    found.colors = probe.finding();
    found.name = probe.name();
}

} // namespace

Examination examine_terminal(bool on_terminal) {
    Examination found{.environment = read_environment()};
    found.characters = adopt_locale(found.environment);
    found.entry = load_entry(found.environment.term);
    found.colors = depth_from(found.environment, found.entry.colors);
    if (on_terminal) {
        found.size = Tty::size();
        if (found.entry.is_ansi)
            interview(found);
    }
    return found;
}

} // namespace sokotty::term
