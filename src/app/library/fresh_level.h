// Generated levels for the game: a fresh one, and the same one for everybody each day.
#pragma once
#include "formats/collection.h"
#include "search/generator/generate.h"
#include "store/database/texts.h"
#include "store/library/library.h"

#include <chrono>

namespace sokotty::inline app {

/// These take seconds, and give nothing only if they are stopped.
[[nodiscard]] std::optional<Level> fresh_level(std::uint64_t seed, Difficulty difficulty,
                                               const std::stop_token& stop);
[[nodiscard]] std::optional<Level> level_of_the_day(std::chrono::sys_days day,
                                                    const std::stop_token& stop);

/// "Level of 2027-03-04".
[[nodiscard]] std::string title_of_the_day(std::chrono::sys_days day);

[[nodiscard]] bool holds_generated(const LevelSet& set);
/// Keeps it in the library's collection "Generated", unless it is there already.
[[nodiscard]] LevelAddress keep_generated(Library& library, const Level& level);

} // namespace sokotty::inline app
