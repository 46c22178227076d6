// The limits that the searching commands share.
#pragma once
#include "cli/command.h"
#include "search/limits.h"

namespace sokotty::cli {

/// --time, --threads and --memory.
[[nodiscard]] Options limit_options(int usual_seconds);
[[nodiscard]] SearchLimits given_limits(const Arguments& arguments);

} // namespace sokotty::cli
