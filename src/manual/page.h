#pragma once
#include "cli/command.h"

namespace sokotty::manual {

/// sokotty(6), from the same tables as --help and the settings screen.
[[nodiscard]] std::string page(const std::vector<cli::Command>& commands);

} // namespace sokotty::manual
