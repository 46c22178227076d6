// From any picture to a tile.
#pragma once
#include "skin/image.h"

namespace sokotty::inline skin {

/// The colour that stands for "clear" in a picture that has no alpha channel.
enum class ColorKey : std::uint8_t { none, magenta, corner };

struct Cutout {
    ColorKey key = ColorKey::none;
    int alpha_cut = 64;      ///< Pixels with less alpha become clear, and the others solid.
    bool half_clear = false; ///< Those with up to 75% stay half clear instead.
    bool dither = false;     ///< To the colours of a 256-colour terminal.
    int quarter_turns = 0;   ///< Clockwise, from 0 to 3.
    bool mirror = false;     ///< Left to right, after turning.
};

/// A picture with clear pixels is a figure, and all of it is fitted into the tile. An opaque one
/// fills the tile, and what sticks out is cut off.
[[nodiscard]] Image tile_from(Image picture, Extent tile, const Cutout& cutout);

} // namespace sokotty::inline skin
