// Running another program, with no shell between.
#pragma once
#include "sources/fetch.h"

namespace sokotty::inline sources {

/// Gives what `command` prints when it is fed `input`. Throws Error, starting with `name`, if it
/// cannot start, fails, prints more than max_file_bytes, runs out of time or is stopped.
[[nodiscard]] std::string run_program(std::vector<std::string> command, std::string_view input,
                                      const FetchOptions& options, const std::string& name);

} // namespace sokotty::inline sources
