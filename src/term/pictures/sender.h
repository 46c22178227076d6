// Keeps the pictures on the screen in step with the frames, beside the text that ncurses keeps.
#pragma once
#include "cells/cell_buffer.h"

#include <string>
#include <vector>

namespace sokotty::term {

/// For each frame the steps come in this order. Those with a `room` stop once they have given more
/// bytes than that, and go on at the next frame. A sender lasts until the screen is cleared.
class PictureSender {
public:
    PictureSender() = default;
    PictureSender(const PictureSender&) = delete;
    PictureSender& operator=(const PictureSender&) = delete;
    virtual ~PictureSender() = default;

    struct Uploads {
        std::string commands;
        bool are_complete = true;
    };
    /// What the terminal must hold before the frame can be shown.
    [[nodiscard]] virtual Uploads upload(const CellBuffer& frame, std::size_t room) = 0;

    /// The frame as ncurses is to draw it.
    [[nodiscard]] virtual CellBuffer text_of(const CellBuffer& frame) = 0;

    /// What to send after that text, which has been written over the cells of `overwritten`. It
    /// leaves the cursor anywhere.
    [[nodiscard]] virtual std::string
    show(const CellBuffer& frame, const std::vector<Rect>& overwritten, std::size_t room) = 0;

    /// Takes everything off the screen and out of the terminal's memory. Empty if nothing was sent.
    [[nodiscard]] virtual std::string removal() const = 0;
};

} // namespace sokotty::term
