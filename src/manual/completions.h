// Tab completion of commands, options, their choices and file names.
#pragma once
#include "cli/command.h"

namespace sokotty::manual {

[[nodiscard]] std::string bash_completion(const std::vector<cli::Command>& commands);
[[nodiscard]] std::string zsh_completion(const std::vector<cli::Command>& commands);
[[nodiscard]] std::string fish_completion(const std::vector<cli::Command>& commands);

} // namespace sokotty::manual
