// From the cells that screens draw to the cells that a terminal is sent.
#pragma once
#include "cells/cell_buffer.h"
#include "cells/terminal.h"

#include <unordered_map>

namespace sokotty::inline cells {

/// Colours at most.
[[nodiscard]] bool is_plain(const Style& style);

/// Replaces the colours and glyphs that a terminal lacks.
class CellFitter {
public:
    explicit CellFitter(Abilities abilities) : abilities_(abilities) {}

    /// Text that could be told from its background still can be.
    [[nodiscard]] Cell fitted(Cell cell);

private:
    struct Nearest {
        Color foreground;
        Color background;
    };
    [[nodiscard]] Nearest nearest(Color color);
    void fit_colors(Cell& cell);

    Abilities abilities_;
    std::unordered_map<std::int32_t, Nearest> known_;
};

/// A cell that looks like `cell` and, if possible, has the style `pen` that is already in force:
/// changes of colour are most of a frame's bytes. A half block may become a space or, with
/// `solid_blocks`, a '▄' or '█', which some fonts draw with seams.
[[nodiscard]] Cell cheapest_form(const Cell& cell, const Style& pen, bool solid_blocks);

/// The same for cells that are sent one after another, by a sender that sets both colours whenever
/// either changes. A blank takes as its unseen foreground the colour that will be needed next.
void choose_cheapest_forms(std::vector<Cell>& cells, Style pen, bool solid_blocks);

} // namespace sokotty::inline cells
