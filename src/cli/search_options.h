// The limits that the searching commands share.
#pragma once
#include "cli/level_options.h"
#include "search/limits.h"

namespace sokotty::cli {

/// --time, --threads and --memory.
[[nodiscard]] Options limit_options(int usual_seconds);
/// The search gets the memory that `selection` leaves. Throws Error if that is too little.
[[nodiscard]] SearchLimits given_limits(const Arguments& arguments, const Selection& selection);

} // namespace sokotty::cli
