// The command table in words. The manual page and completions share these pieces with --help.
#pragma once
#include "cli/command.h"

namespace sokotty::cli {

/// "sokotty skin preview"
[[nodiscard]] std::string full_name(const Command& command);

/// What follows the name: "SOURCE --from COL,ROW [OPTIONS]".
[[nodiscard]] std::string synopsis(const Command& command);

/// "N", "pushes|moves", or nothing for a flag.
[[nodiscard]] std::string placeholder(const Option& option);

/// "-o, --output FILE"
[[nodiscard]] std::string spelling(const Option& option);

/// The help, with the default if there is one.
[[nodiscard]] std::string explanation(const Option& option);

[[nodiscard]] std::string_view heading(Group group);

/// The commands whose names start with that of `parent`; for the game, all the others.
[[nodiscard]] std::vector<Command> commands_under(const Command& parent,
                                                  const std::vector<Command>& commands);

[[nodiscard]] std::string help_text(const Command& command, const std::vector<Command>& commands);

} // namespace sokotty::cli
