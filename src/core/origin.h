#pragma once
#include <algorithm>
#include <cstdint>

namespace sokotty {

/// Where a move came from, the player's own hand first. A line of moves has the last of these that
/// any of its moves has. The numbers are stored.
enum class Origin : std::uint8_t {
    played = 0,
    unrecorded = 1, ///< Played or pasted, before the difference was kept.
    own_replay = 2, ///< Taken from a replay of the player's own moves.
    pasted = 3,
    imported = 4,
    helped = 5, ///< With some help; a file or an old database does not say which.
    replay = 6, ///< Taken from a replay of a solution that came with the level.
    hinted = 7,
    computed = 8, ///< By the solver or the optimiser.
};

/// Solutions made with help are kept apart from the player's records.
[[nodiscard]] constexpr bool is_help(Origin origin) {
    return origin >= Origin::helped;
}

/// The origin of a move that is made a second time. What the player has once found alone stays
/// theirs, and nothing but playing it by hand clears a move of help.
[[nodiscard]] constexpr Origin origin_when_repeated(Origin first, Origin second) {
    const Origin nearer = std::min(first, second);
    return nearer <= Origin::unrecorded ? nearer : std::max(first, second);
}

} // namespace sokotty
