// The days in a row on which the level of the day was solved.
#pragma once
#include "formats/collection.h"
#include "store/database/texts.h"

#include <chrono>
#include <optional>

namespace sokotty::inline app {

using Day = std::chrono::sys_days;

/// In UTC, so that everybody has the same level.
[[nodiscard]] Day present_day();

/// Whose level it is, if today's or yesterday's: one begun before midnight still counts after it.
[[nodiscard]] std::optional<Day> day_of(const Level& level, Day today);

struct Streak {
    int days = 0; ///< 0 once a day has been missed.
    bool has_today = false;

    [[nodiscard]] bool is_at_stake() const { return days > 0 && !has_today; }
};

[[nodiscard]] Streak streak_on(const Texts& texts, Day today);
/// For any level that has just been solved.
void extend_streak(Texts& texts, const Level& level, Day today);

} // namespace sokotty::inline app
