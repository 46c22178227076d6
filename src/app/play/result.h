// All that is told of a solved level: how good it was, what it ends, and what comes next.
#pragma once
#include "app/library/stars.h"
#include "app/library/streak.h"
#include "app/play/game.h"

namespace sokotty::inline app {

/// The end of a chapter or a set.
struct Milestone {
    std::string name;
    Tally tally;

    /// "Tutorial complete", or "End of Tutorial".
    [[nodiscard]] std::string heading() const;
    /// "7 stars in 12:05", or "8 of 10 solved, 7 stars in 12:05".
    [[nodiscard]] std::string figures() const;
};

struct Result {
    Victory victory;
    Millis time{};
    std::vector<std::string> remarks; ///< A phrase each: a new record, the streak.
    std::vector<Milestone> milestones;
    std::vector<LevelStatus> chapter; ///< Empty off the path.
    /// "next: Side Door", "next chapter: Odd Jobs". Empty if no level follows.
    std::string next;
    bool offers_daily = false;
    std::string line_to_share; ///< It gives no move away.

    /// The gist, for where there is no room for more.
    [[nodiscard]] std::string sentence() const;
};

/// For the level that `game` has solved.
[[nodiscard]] Result result_of(Store& store, const Game& game, const Victory& victory, Day today);

} // namespace sokotty::inline app
