#include "cli/interrupt.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace sokotty::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::array stop_signals{SIGINT, SIGTERM};

// A handler may do little more than set a flag, so a thread passes the news on.
std::atomic<bool> signalled{false};

void note_signal(int /*signal*/) {
    signalled = true;
}

} // namespace

Interrupt::Interrupt() {
    signalled = false;
    struct sigaction action {};
    action.sa_handler = note_signal;
    action.sa_flags = SA_RESTART;
    for (std::size_t i = 0; i < stop_signals.size(); ++i)
        sigaction(stop_signals[i], &action, &previous_[i]);
    watcher_ = std::jthread([this](const std::stop_token& ending) { watch(ending); });
}

Interrupt::~Interrupt() {
    restore_handlers();
}

void Interrupt::watch(const std::stop_token& ending) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wakeup;
    const auto outlives = [&](std::chrono::milliseconds time) {
        return !wakeup.wait_for(lock, ending, time, [&] { return ending.stop_requested(); });
    };
    while (!signalled)
        if (!outlives(20ms))
            return;
    stop_.request_stop();
    // timeout(1) signals both the process and its group, which must count as one.
    if (outlives(1s))
        restore_handlers();
}

void Interrupt::restore_handlers() const {
    for (std::size_t i = 0; i < stop_signals.size(); ++i)
        sigaction(stop_signals[i], &previous_[i], nullptr);
}

} // namespace sokotty::cli
