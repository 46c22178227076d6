// Joins the real terminal to the screens.
#pragma once
#include "cli/command.h"
#include "screens/stage.h"
#include "term/open.h"

namespace sokotty::cli {

/// Gives the flags of look_options() to the settings. Throws Error on a skin that cannot be used.
void apply_look_flags(const Arguments& arguments, Store& store);

[[nodiscard]] TerminalOptions terminal_options(const Settings& settings);

/// Takes over the terminal, lets `open` put up the first screen, and returns when the player
/// leaves, saying what is unsaved. Throws Error if there is no terminal.
Exit run_screens(const Streams& streams, Store& store, const LevelInSet& level,
                 const std::function<void(Stage&)>& open);

} // namespace sokotty::cli
