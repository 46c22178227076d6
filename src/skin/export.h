// Any skin as a sheet that YSokoban can load.
#pragma once
#include "skin/skin.h"

namespace sokotty::inline skin {

/// The 4x8 layout with square tiles of `size` pixels. Pieces are drawn on their floor, every
/// animation has four frames, and the description tile is written anew rather than scaled.
[[nodiscard]] Image standard_sheet(const Skin& skin, int size, Resize method = Resize::average);

/// What of `sheet` belongs at a place of that layout.
[[nodiscard]] Tile standard_tile(const Sheet& sheet, Point place);

/// What standard_sheet has no place for, as a phrase; empty if nothing.
[[nodiscard]] std::string lost_in_standard_sheet(const Sheet& sheet);

} // namespace sokotty::inline skin
