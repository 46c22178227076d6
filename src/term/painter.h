// ncurses, which puts frames on the screen and owns the terminal's line settings.
#pragma once
#include "cells/fit.h"
#include "term/terminfo.h"

struct screen; // ncurses' SCREEN.

namespace sokotty::term {

class Painter {
public:
    /// Throws Error if ncurses cannot start.
    Painter(const Entry& entry, ScreenSize size, bool solid_blocks);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    /// Truecolor, unless ncurses has refused the private entry.
    [[nodiscard]] ColorDepth deepest() const { return deepest_; }

    /// Takes the next frame, and returns about how many bytes send() will write for it.
    [[nodiscard]] std::size_t prepare(const CellBuffer& frame, Abilities abilities);
    void send();

    void resize(ScreenSize size);
    void invalidate();

    /// Hands the terminal to the shell, and takes it back.
    void leave();
    void enter();

private:
    void fit_to(Abilities abilities);
    void forget_pairs_if_many();
    [[nodiscard]] std::vector<int> columns_to_send(const CellBuffer& frame, int y, int width) const;
    [[nodiscard]] std::size_t place(ScreenPoint point, const Cell& form);
    [[nodiscard]] int pair_of(const Style& style);

    screen* screen_ = nullptr;
    ScreenSize size_;
    bool solid_blocks_;
    ColorDepth deepest_ = ColorDepth::truecolor;
    bool colors_started_ = false;
    Abilities abilities_{ColorDepth::none};
    CellFitter fitter_{abilities_};
    std::unordered_map<std::uint64_t, int> pairs_;
    CellBuffer shown_; ///< Empty when every cell must be placed again.
    CellBuffer::Cursor cursor_;
    Style pen_; ///< The style in force when the next cell is sent.
};

} // namespace sokotty::term
