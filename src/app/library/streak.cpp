#include "app/library/streak.h"

#include "app/library/fresh_level.h"

#include <fmt/format.h>
#include <sstream>

namespace sokotty::inline app {
namespace {

constexpr const char* streak_text_name = "streak";
constexpr std::chrono::days one_day{1};

struct SolvedDays {
    Day last;
    int count = 0;
};

SolvedDays solved_days(const Texts& texts) {
    std::istringstream saved(texts.get(streak_text_name).value_or(""));
    int last = 0;
    int count = 0;
    saved >> last >> count;
    return {Day(std::chrono::days(last)), count};
}

} // namespace

Day present_day() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::optional<Day> day_of(const Level& level, Day today) {
    for (const Day day : {today, today - one_day})
        if (level.title == title_of_the_day(day))
            return day;
    return std::nullopt;
}

Streak streak_on(const Texts& texts, Day today) {
    const SolvedDays solved = solved_days(texts);
    return {solved.last + one_day >= today ? solved.count : 0, solved.last >= today};
}

void extend_streak(Texts& texts, const Level& level, Day today) {
    const std::optional<Day> day = day_of(level, today);
    if (!day)
        return;
    if (const SolvedDays solved = solved_days(texts); *day > solved.last)
        texts.set(streak_text_name,
                  fmt::format("{} {}", day->time_since_epoch().count(),
                              *day == solved.last + one_day ? solved.count + 1 : 1));
}

} // namespace sokotty::inline app
