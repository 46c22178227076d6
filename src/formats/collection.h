// Levels as values: what every reader produces and every writer takes.
#pragma once
#include "core/position.h"

#include <optional>
#include <string>
#include <vector>

namespace sokotty::inline formats {

/// A list of moves stored with a level.
struct Recording {
    /// These numbers are stored.
    enum class Kind : std::uint8_t {
        solution,   ///< Legal, and ends solved under the classic rule.
        saved_game, ///< Legal, but unfinished.
        reverse,    ///< Reverse play; kept as written in `text`.
        illegal,    ///< Kept as written in `text`; `problem` says why.
    };

    Kind kind = Kind::solution;
    std::string title;
    std::vector<std::string> notes;
    Moves moves;                       ///< With the pushes that replaying found.
    std::optional<std::size_t> played; ///< Where play stands (the `*` mark), if not at the end.
    std::string text;
    std::string problem;

    friend bool operator==(const Recording&, const Recording&) = default;
};

struct Level {
    std::string title;  ///< Empty if it has none: show its number.
    std::string author; ///< Its own, or else the collection's.
    Rows rows;          ///< Right-trimmed, with no blank margin.
    Numbering numbering;
    std::vector<std::string> notes; ///< Other `key: value` lines and free text, a line each.
    std::vector<Recording> recordings;
    std::string problem; ///< Why it cannot be played; empty if it can.

    friend bool operator==(const Level&, const Level&) = default;
};

struct Collection {
    std::string title;
    std::string author;
    std::vector<std::string> notes;
    std::vector<Level> levels;

    friend bool operator==(const Collection&, const Collection&) = default;
};

/// The level's start, with its numbers if `numbered`. Throws Error if the level has a problem.
[[nodiscard]] Position start_of(const Level& level, bool numbered = false);

} // namespace sokotty::inline formats
