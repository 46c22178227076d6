// Positions drawn in the test that uses them.
#pragma once
#include "core/position.h"

namespace sokotty::test {

/// The start of the level drawn by `rows`. Throws if it cannot be played.
[[nodiscard]] Position position_from(const Rows& rows, const Numbering& numbering = {});

/// The position after `lurd`. Throws if a move is illegal.
[[nodiscard]] Position after(const Position& start, std::string_view lurd);

} // namespace sokotty::test
