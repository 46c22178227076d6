// What the game would find out about the terminal, for commands that print and exit.
#pragma once
#include "cells/terminal.h"
#include "term/answers.h"
#include "term/terminfo.h"

#include <optional>

namespace sokotty::term {

struct Examination {
    Environment environment;
    TerminfoEntry entry;
    UnicodeFinding characters;
    DepthFinding colors;
    std::optional<ScreenSize> size; ///< Nothing if the output is not a terminal.
    Answers answers;
    PictureFinding pictures;

    [[nodiscard]] Abilities abilities() const;
};

struct ExaminationRequest {
    bool on_terminal = false;        ///< Otherwise only the environment is read.
    std::optional<ColorDepth> depth; ///< Nothing means that it is detected.
    GraphicsChoice graphics = GraphicsChoice::automatic;
    /// Asks even if the answers would change nothing, or what was typed ahead would be lost.
    bool is_thorough = false;
};

/// Waits for the terminal's answers, and leaves the screen alone.
[[nodiscard]] Examination examine_terminal(const ExaminationRequest& request);

} // namespace sokotty::term
