#pragma once
#include "store/play/records.h"

namespace sokotty::inline app {

/// A solution that has just been played.
struct Victory {
    Score score;
    std::optional<BestScores> records_before;
    bool helped = false;

    /// The score against the best so far: "41 moves, 6 fewer; 15 pushes, as your best."
    [[nodiscard]] std::string sentence() const;
};

} // namespace sokotty::inline app
