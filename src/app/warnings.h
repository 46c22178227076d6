// Tells the player when a position is lost. It is never wrong, and says nothing when unsure.
#pragma once
#include "analysis/lone_box.h"
#include "core/position.h"

#include <string>

namespace sokotty {

struct Warning {
    std::string sentence;
    std::vector<Square> boxes; ///< The guilty ones.
};

/// Keeps what it has worked out about the last board. Reverse play gets no warnings.
class Warnings {
public:
    [[nodiscard]] std::optional<Warning> check(const Position& position);

    /// The floor from which no box could reach a goal.
    [[nodiscard]] std::vector<Square> dead_squares(const Position& position);

    /// Those of `targets` that would lose the level if `box` were pushed there.
    [[nodiscard]] std::vector<Square> fatal_targets(const Position& position, Square box,
                                                    const std::vector<Square>& targets);

private:
    [[nodiscard]] std::vector<Square> dead_among(const Position& position,
                                                 std::vector<Square> squares);

    std::shared_ptr<const Board> board_;
    PushDistances distances_;
};

} // namespace sokotty
