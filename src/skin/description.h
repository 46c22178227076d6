// The description tile of a skin: where walls are split, which tiles may carry the grid, and the
// text that Sokoban YASC hides in its pixels.
#pragma once
#include "skin/image.h"

#include <optional>
#include <string>
#include <string_view>

namespace sokotty::inline skin {

/// The columns and rows of YSokoban's present layout.
inline constexpr Extent standard_cut{4, 8};

struct Description {
    /// The size of a wall's top left quarter.
    Extent split;
    /// The colour of the grid for each tile of the standard layout that may carry it.
    Grid<std::optional<Rgb>> grid{standard_cut};
    /// Red, green and blue corners, which give each tile a grid colour of its own.
    bool rgb_marks = false;
    /// Title, credits and settings, a line each. Anybody's text: clean it before showing it.
    std::vector<std::string> text;

    [[nodiscard]] bool allows_grid() const;
    /// Whether a line of the text is `setting`, which is in lower case and has no spaces.
    [[nodiscard]] bool says(std::string_view setting) const;
};

/// For a sheet that has no such tile: walls split in the middle, and no grid.
[[nodiscard]] Description plain_description(Extent tile);

[[nodiscard]] Description read_description(const Image& tile);

/// A description is read by exact colours. This restores its lines and mask after a lossy format.
[[nodiscard]] Image without_noise(Image tile);

/// A tile that reads back with the same split and grid, where it has room for them: that takes
/// 10 pixels a side. The text is left out, since it would overwrite the grid's mask.
[[nodiscard]] Image description_tile(const Description& description, Extent tile);

} // namespace sokotty::inline skin
