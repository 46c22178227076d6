#pragma once
#include <array>
#include <csignal>
#include <stop_token>
#include <thread>

namespace sokotty::cli {

/// While one lives, SIGINT and SIGTERM ask for a stop, so that a slow command can still print and
/// save what it has. Signals that come a second or more after the first end the program as usual.
class Interrupt {
public:
    Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }
    [[nodiscard]] bool requested() const { return stop_.stop_requested(); }

private:
    void watch(const std::stop_token& ending);
    void restore_handlers() const;

    std::array<struct sigaction, 2> previous_{};
    std::stop_source stop_;
    std::jthread watcher_;
};

} // namespace sokotty::cli
