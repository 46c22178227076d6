#pragma once
#include "cli/command.h"

namespace sokotty::cli {

/// One line on standard error, redrawn in place, and only on a terminal. Use it from one thread
/// at a time.
class ProgressBar {
public:
    explicit ProgressBar(const Streams& streams) : streams_(streams) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// `fraction` runs from 0 to 1.
    void show(double fraction, std::string_view label);
    /// For work of unknown length.
    void show(std::string_view label);

    /// Call this before printing anything else.
    void clear();

private:
    Streams streams_;
    std::string shown_;
};

} // namespace sokotty::cli
