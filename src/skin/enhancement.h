// Keeps the kinds of square apart when a skin is shrunk to a few pixels.
//
// Edits are worked out on one still picture of each kind, and are then repeated on its frames,
// directions and wall shapes.
#pragma once
#include "skin/block_look.h"
#include "skin/retouch.h"
#include "skin/sheet.h"

namespace sokotty::inline skin {

/// Larger tiles show enough of the artist's own detail.
inline constexpr int largest_enhanced_size = 16;

class Enhancement {
public:
    /// Art that need not be shrunk, and is clear as it is, is left alone.
    Enhancement(const Sheet& sheet, int size, const BlockLook& look);

    /// A picture of the sheet, at the size given above.
    [[nodiscard]] Image scaled(Role role, const Image& source) const;

    struct Change {
        Role role = Role::floor;
        retouch::Edit edit;
    };

private:
    int size_;
    Resize resize_;
    float box_margin_ = 0; ///< The share of a tile that is cut off on each side.
    float man_margin_ = 0;
    std::vector<Change> changes_;
};

} // namespace sokotty::inline skin
