// Keeps the kinds of square apart when a skin is shrunk to a few pixels.
//
// Changes are worked out on one still picture of each kind, and are then repeated on its frames,
// directions and wall shapes. Tiles that are clear already are left as they are.
#pragma once
#include "skin/block_look.h"
#include "skin/legibility.h"

#include <functional>

namespace sokotty {

/// Larger tiles show enough of the artist's own detail.
inline constexpr int largest_enhanced_size = 16;

class Enhancement {
public:
    /// Changes nothing.
    Enhancement() = default;
    Enhancement(ForTellingRoles<Image> samples, const BlockLook& look);

    [[nodiscard]] Image applied(Role role, Image picture) const;

    struct Change {
        Role role = Role::floor;
        std::function<Image(Image)> apply;
    };

private:
    std::vector<Change> changes_;
};

} // namespace sokotty
