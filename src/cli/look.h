// The flags that say how a board is drawn. What is not given is left to the settings.
#pragma once
#include "cli/command.h"

namespace sokotty::cli {

struct LookFlags {
    std::optional<std::string> view; ///< "ascii", "text" or "blocks".
    std::optional<std::string> skin;
    std::optional<int> tile;
    std::optional<std::string> color; ///< "auto", "truecolor", "256", "16" or "none".
    std::optional<bool> enhance;
    std::optional<bool> animation;
};

[[nodiscard]] Options look_options();
[[nodiscard]] LookFlags look_flags(const Arguments& arguments);

} // namespace sokotty::cli
