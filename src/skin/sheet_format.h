// How an image is cut into tiles, and what its rows hold.
#pragma once
#include "skin/image.h"
#include "skin/tile.h"

#include <optional>
#include <string>
#include <string_view>

namespace sokotty::inline skin {

enum class SheetKind : std::uint8_t {
    standard, ///< YSokoban's 4x8.
    old,      ///< Its earlier 4x10, with sixteen finished walls.
    relative, ///< The variants of Sokoban YASC, JSoko and others.
};

/// "new", "old" or "relative".
[[nodiscard]] std::string_view name_of(SheetKind kind);

struct SheetFormat {
    static constexpr int max_columns = 24;

    SheetKind kind = SheetKind::standard;
    Extent cut;               ///< Columns and rows.
    Extent tile;              ///< In pixels.
    bool directional = false; ///< Rows 4 and 5 show the man facing each way.

    /// YSokoban's rule for the skins that it fits to the window.
    [[nodiscard]] bool is_resizable() const { return kind != SheetKind::old && tile.width > 40; }

    /// The row with the frames of `role`, if there is one.
    [[nodiscard]] std::optional<int> animation_row(Role role) const;

    [[nodiscard]] Extent extent() const {
        return {cut.width * tile.width, cut.height * tile.height};
    }

    /// The top left pixel of the tile at `place`.
    [[nodiscard]] Point corner(Point place) const {
        return {place.col * tile.width, place.row * tile.height};
    }
    friend bool operator==(const SheetFormat&, const SheetFormat&) = default;
};

/// Such as "4x8, 50 px".
[[nodiscard]] std::string summary_of(const SheetFormat& format);

/// Goes by the image's shape unless `cut` gives columns, rows or both. Throws an Error that begins
/// with `name`.
[[nodiscard]] SheetFormat recognise(std::string_view name, const Image& image, Extent cut = {});

} // namespace sokotty::inline skin
