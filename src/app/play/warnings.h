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

/// Works things out when they are first asked for, and keeps them. Reverse play gets no warnings.
class Warnings {
public:
    /// It must stay until the next call.
    void open(const History& history);

    /// Only a push costs a new check.
    [[nodiscard]] const std::optional<Warning>& present() const;

    /// The floor from which no box could reach a goal.
    [[nodiscard]] std::vector<Square> dead_squares() const;

    /// Where `box` could be pushed only at the cost of the level.
    [[nodiscard]] std::vector<Square> fatal_targets(Square box) const;

private:
    /// Null in reverse play.
    [[nodiscard]] DeadlockCheck* check() const;

    const History* history_ = nullptr;
    mutable std::unique_ptr<DeadlockCheck> check_;
    mutable std::optional<LineKey> checked_push_;
    mutable std::optional<NodeId> checked_node_;
    mutable std::optional<Warning> warning_;
};

} // namespace sokotty::inline app
