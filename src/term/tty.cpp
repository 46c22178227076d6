#include "term/tty.h"

#include "core/error.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace sokotty::term {
namespace {

int open_input() {
    if (isatty(STDOUT_FILENO) == 0)
        throw Error("standard output is not a terminal (over SSH, try ssh -t)");
    const int input =
        isatty(STDIN_FILENO) != 0 ? STDIN_FILENO : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (input < 0)
        throw Error("there is no terminal to read keys from");
    return input;
}

/// Not poll, which fails on /dev/tty on macOS.
bool becomes_readable(int input, int other, std::optional<Duration> longest) {
    fd_set readable{};
    FD_SET(input, &readable);
    if (other >= 0)
        FD_SET(other, &readable);
    const auto micros = std::chrono::ceil<std::chrono::microseconds>(
                            std::max(longest.value_or(Duration()), Duration()))
                            .count();
    timeval time{static_cast<time_t>(micros / 1'000'000),
                 static_cast<suseconds_t>(micros % 1'000'000)};
    return select(std::max(input, other) + 1, &readable, nullptr, nullptr,
                  longest ? &time : nullptr) > 0;
}

} // namespace

Tty::Tty() : input_(open_input()) {}

Tty::~Tty() {
    if (input_ != STDIN_FILENO)
        close(input_);
}

void Tty::await(std::optional<Instant> deadline, int other) const {
    const Instant now = std::chrono::steady_clock::now();
    becomes_readable(input_, other,
                     deadline ? std::optional(std::max(*deadline, now) - now) : std::nullopt);
}

std::string Tty::read() {
    constexpr std::size_t most = 16'384; // So that a flood still lets frames through.
    std::string bytes;
    std::array<char, 4096> buffer{};
    while (!hung_up_ && bytes.size() < most && has_input()) {
        const ssize_t count = ::read(input_, buffer.data(), buffer.size());
        if (count > 0)
            bytes.append(buffer.data(), static_cast<std::size_t>(count));
        else
            hung_up_ = count == 0 || (errno != EINTR && errno != EAGAIN);
    }
    return bytes;
}

bool Tty::has_input() const {
    return becomes_readable(input_, -1, Duration());
}

void Tty::discard_input() const {
    tcflush(input_, TCIFLUSH);
}

void Tty::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR && errno != EAGAIN)
            return;
    }
}

ScreenSize Tty::size() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return {80, 24};
    return {window.ws_col, window.ws_row};
}

std::optional<Extent> Tty::cell_size() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 ||
        window.ws_row == 0 || window.ws_xpixel == 0)
        return std::nullopt;
    return Extent{window.ws_xpixel / window.ws_col, window.ws_ypixel / window.ws_row};
}

bool Tty::is_in_foreground() {
    return tcgetpgrp(STDOUT_FILENO) == getpgrp();
}

} // namespace sokotty::term
