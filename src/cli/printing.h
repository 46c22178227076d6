// Pictures for commands that print and exit: the room, the colours and the look that they have.
#pragma once
#include "cli/command.h"
#include "render/blocks.h"
#include "render/fit.h"
#include "store/store.h"
#include "term/examination.h"

namespace sokotty::cli {

/// The look flags, those of a skin, --grid, --width and --height.
[[nodiscard]] Options printing_options();

class Printer {
public:
    /// Gives the flags to `settings`, and asks the terminal what the game would.
    Printer(const Arguments& arguments, const Streams& streams, Settings& settings);

    [[nodiscard]] Abilities abilities() const { return terminal_.abilities(); }
    /// The window, less a line for the prompt.
    [[nodiscard]] ScreenSize room() const { return room_; }
    [[nodiscard]] FitRequest fit_request() const;

    /// Prints a picture of `size`. `draw` is given each band of it, with the place of the picture's
    /// top left cell, so that a huge one is never held whole.
    void print(ScreenSize size, const std::function<void(CellBuffer&, ScreenPoint)>& draw) const;

private:
    std::ostream* out_;
    const Settings* settings_;
    term::Examination terminal_;
    ScreenSize room_;
};

/// Throws Error if a board would be too large a picture.
void check_picture_size(Extent board, int tile);

} // namespace sokotty::cli
