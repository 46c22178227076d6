// Moves as people write them: LURD with run lengths, groups, spaces and line breaks.
#pragma once
#include "core/moves.h"

namespace sokotty::inline formats {

/// Not yet checked against any board: see replay(). Blank text gives no moves. Throws Error with
/// the place and the cause, such as "character 4: 'x' is not a move".
[[nodiscard]] Moves read_moves(std::string_view text);

} // namespace sokotty::inline formats
