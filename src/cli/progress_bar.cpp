#include "cli/progress_bar.h"

#include "cells/text.h"

#include <algorithm>
#include <ostream>
#include <sys/ioctl.h>
#include <unistd.h>

namespace sokotty::cli {
namespace {

constexpr std::size_t bar_length = 20;
constexpr std::string_view erase_to_end = "\x1b[K";

/// A line that wrapped could not be redrawn.
int usable_columns() {
    winsize size{};
    return (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80) - 1;
}

} // namespace

void ProgressBar::show(double fraction, std::string_view label) {
    std::string bar(
        static_cast<std::size_t>(fraction > 0 ? std::min(fraction, 1.0) * bar_length : 0), '#');
    bar.resize(bar_length, '-');
    show('[' + bar + "] " + std::string(label));
}

void ProgressBar::show(std::string_view label) {
    if (!streams_.err_is_terminal)
        return;
    const std::string line = shortened(label, usable_columns());
    if (line != shown_)
        streams_.err << '\r' << line << erase_to_end << std::flush;
    shown_ = line;
}

void ProgressBar::clear() {
    if (!shown_.empty())
        streams_.err << '\r' << erase_to_end << std::flush;
    shown_.clear();
}

} // namespace sokotty::cli
