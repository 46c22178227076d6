// The command table as a shell sees it: what may follow the words typed so far.
#pragma once
#include "cli/command.h"

namespace sokotty::manual {

struct NextWord {
    std::string word;
    std::string summary;
};

struct Context {
    std::string prefix; ///< The command's words, each followed by a space.
    int depth = 0;      ///< How many they are.
    cli::Options flags; ///< With --help and the like.
    bool takes_files = false;
    std::vector<NextWord> subcommands;
};

/// The longest prefixes come first, so the first that matches is the right one.
[[nodiscard]] std::vector<Context> contexts_of(const std::vector<cli::Command>& commands);

/// The name, and the alias if there is one.
[[nodiscard]] std::vector<std::string> names_of(const cli::Option& flag);

[[nodiscard]] bool takes_file(const cli::Option& option);

/// With a backslash before each of the `special` characters.
[[nodiscard]] std::string backslashed(std::string_view text, std::string_view special);

} // namespace sokotty::manual
