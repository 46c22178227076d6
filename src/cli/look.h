// The flags that say how a board is drawn. What is not given is left to the settings.
#pragma once
#include "cli/command.h"
#include "store/settings/settings.h"

namespace sokotty {}

namespace sokotty::cli {

[[nodiscard]] Options look_options();

/// Gives the flags of look_options() to `settings`, for this run only.
void set_look_flags(const Arguments& arguments, Settings& settings);

/// For a command that goes by the settings and has no status line.
void say_config_mistakes(const Streams& streams, const Settings& settings);

} // namespace sokotty::cli
