// ncurses, which puts frames on the screen and owns the terminal's line settings.
#pragma once
#include "cells/fit.h"
#include "term/terminfo.h"

#include <unordered_map>
#include <utility>
#include <vector>

struct screen; // ncurses' SCREEN.

namespace sokotty::term {

class CursesScreen {
public:
    /// Throws Error if ncurses cannot start.
    CursesScreen(const TerminfoEntry& entry, ScreenSize size, bool solid_blocks);
    CursesScreen(const CursesScreen&) = delete;
    CursesScreen& operator=(const CursesScreen&) = delete;
    ~CursesScreen();

    /// Truecolor, unless ncurses has refused the private entry.
    [[nodiscard]] ColorDepth deepest() const { return deepest_; }

    /// Call it before each frame. Redefining a colour pair would recolour the cells that use it, so
    /// all go at once, and the screen is cleared.
    void forget_pairs_if_many();

    /// Takes the next frame, and returns about how many bytes send() will write for it.
    [[nodiscard]] std::size_t prepare(const CellBuffer& frame, Abilities abilities);
    /// The cells that send() may write or erase, changed or not.
    [[nodiscard]] std::vector<Rect> cells_at_risk() const;
    /// ncurses scrolls the terminal where that saves bytes, which would drag pictures along.
    void send(bool may_scroll);

    /// The next send() starts by clearing the screen.
    [[nodiscard]] bool will_clear() const { return will_clear_; }
    /// Where ncurses believes the cursor to be.
    [[nodiscard]] ScreenPoint cursor() const;

    void resize(ScreenSize size);
    void invalidate();

    /// Hands the terminal to the shell, and takes it back.
    void leave();
    void enter();

private:
    void fit_to(Abilities abilities);
    [[nodiscard]] std::vector<int> columns_to_send(const CellBuffer& frame, int y, int width) const;
    void place(ScreenPoint point, const Cell& form);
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
    std::vector<std::pair<ScreenPoint, Cell>> changes_; ///< For send(), in reading order.
    bool will_clear_ = false;
};

} // namespace sokotty::term
