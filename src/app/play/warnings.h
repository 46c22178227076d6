// Tells the player when a position is lost. It is never wrong, and says nothing when unsure.
#pragma once
#include "analysis/deadlock.h"
#include "core/history.h"

#include <string>

namespace sokotty::inline app {

struct Warning {
    std::string sentence;
    std::vector<Square> boxes; ///< The guilty ones.
    bool is_new = false;       ///< Before the last action there was none.
};

/// Keeps what it has worked out about the last board. Reverse play gets no warnings.
class Warnings {
public:
    /// Only a push costs a new check.
    [[nodiscard]] std::optional<Warning> check(const History& history);

    /// The floor from which no box could reach a goal.
    [[nodiscard]] std::vector<Square> dead_squares(const Position& position);

    /// Where `box` could be pushed only at the cost of the level.
    [[nodiscard]] std::vector<Square> fatal_targets(const Position& position, Square box);

private:
    /// Null in reverse play.
    DeadlockCheck* check_for(const Position& position);

    std::shared_ptr<const Board> board_;
    std::unique_ptr<DeadlockCheck> check_;
    std::optional<LineKey> checked_push_;
    std::optional<Deadlock> deadlock_;
};

} // namespace sokotty::inline app
