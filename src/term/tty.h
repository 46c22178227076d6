// The terminal device: bytes in and out, and its size.
#pragma once
#include "cells/terminal.h"

namespace sokotty::term {

class Tty {
public:
    /// Throws Error if standard output is no terminal, or keys can come from nowhere.
    Tty();
    Tty(const Tty&) = delete;
    Tty& operator=(const Tty&) = delete;
    ~Tty();

    /// Sleeps until there is input, `other` (unless negative) can be read, a signal comes, or the
    /// deadline passes.
    void await(std::optional<Instant> deadline, int other = -1) const;

    /// What is waiting, up to a limit; it never blocks.
    [[nodiscard]] std::string read();
    [[nodiscard]] bool has_input() const;
    [[nodiscard]] bool has_hung_up() const { return hung_up_; }
    void discard_input() const;

    /// Safe in a signal handler. A failure shows as a hang-up at the next read.
    static void write(std::string_view bytes);

    /// 80x24 if the terminal does not say.
    [[nodiscard]] static ScreenSize size();
    /// The pixels of a cell, if the window's size is given in pixels too.
    [[nodiscard]] static std::optional<Extent> cell_size();
    /// Whether this process may read the terminal on standard output without being stopped.
    [[nodiscard]] static bool is_in_foreground();

private:
    int input_;
    bool hung_up_ = false;
};

} // namespace sokotty::term
