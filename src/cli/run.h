#pragma once
#include "cli/command.h"

namespace sokotty::cli {

/// The whole program: runs the command that `words` name. Every failure becomes one line on
/// standard error.
[[nodiscard]] Exit run(const std::vector<std::string>& words, const Streams& streams);

/// One cleaned line on standard error, for a warning or for the reason behind a "no".
void say(const Streams& streams, std::string_view message);

/// Throws Error if anything written to standard output so far could not be delivered.
void flush_output(const Streams& streams);

} // namespace sokotty::cli
