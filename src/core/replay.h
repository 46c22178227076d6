// Checking and measuring moves that come from outside: files, pastes, solvers.
#pragma once
#include "core/position.h"

namespace sokotty {

struct Replay {
    Position end;
    Moves moves;                      ///< Those played, with the pushes that the rules found.
    std::optional<std::string> error; ///< The first illegal move and why; play stopped there.

    [[nodiscard]] bool solves() const { return !error && end.is_solved(); }
};

/// Letter case in files is unreliable, so only the directions count. On a reversed board, where
/// pulling is a choice, the moves are taken as given.
[[nodiscard]] Replay replay(const Position& start, const Moves& moves);

/// The finer counts, as JSoko and Sokoban YASC define them.
struct Metrics {
    int box_lines = 0;        ///< Straight runs of pushes.
    int box_changes = 0;      ///< Times that another box is taken up.
    int pushing_sessions = 0; ///< Runs of pushes with no plain step in them.
    int player_lines = 0;     ///< Straight runs of moves.

    friend bool operator==(const Metrics&, const Metrics&) = default;
};

/// Requires legal moves.
[[nodiscard]] Metrics measure(const Position& start, const Moves& moves);

} // namespace sokotty
