// What a Game tells its listeners, each time after it has changed.
#pragma once
#include "app/play/victory.h"
#include "core/position.h"

#include <variant>

namespace sokotty::inline app {

/// Another level or mode is in play, or this one's progress was read again.
struct Opened {};

struct Moved {
    Position from;
    Moves moves;
};

/// To another place in the tree: by undo, redo, restart or a bookmark.
struct Jumped {};

/// Follows the Moved that did it.
struct Solved {
    Victory victory;
    std::string timed_result; ///< A sentence, if a clock has stopped.
};

/// A hint has marked this square.
struct Hinted {
    Square square;
};

struct TimeIsUp {
    std::string sentence;
};

using GameEvent = std::variant<Opened, Moved, Jumped, Solved, Hinted, TimeIsUp>;

} // namespace sokotty::inline app
