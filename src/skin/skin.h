// A loaded skin. What it shows never changes, so threads may share it.
#pragma once
#include "skin/sheet.h"

#include <map>
#include <mutex>

namespace sokotty::inline skin {

inline constexpr int min_tile_size = 2;
inline constexpr int max_tile_size = 512;

/// A skin may come with companions: files SKIN@N.png, sheets drawn for tiles of N pixels.
struct Companion {
    int size = 0;
    std::string name; ///< For messages.
    std::string bytes;
};

class Skin {
public:
    explicit Skin(Sheet sheet, std::vector<Companion> companions = {});

    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    [[nodiscard]] const SheetFormat& format() const { return sheet_.format(); }
    /// From small to large.
    [[nodiscard]] const std::vector<Companion>& companions() const { return companions_; }
    [[nodiscard]] std::vector<int> companion_sizes() const;

    /// The size of its tiles in the file, within the limits above.
    [[nodiscard]] int own_size() const;

    /// The largest sheet whose tile size divides `size`, or else the main one; above the main one's
    /// size, the finest. A companion is decoded when it is first wanted, and throws Error if it is
    /// damaged.
    [[nodiscard]] const Sheet& sheet_for(int size) const;
    /// The one with the largest tiles.
    [[nodiscard]] const Sheet& finest_sheet() const;

    /// The tile size to use when `largest` is the most that fits: less where that keeps pixel art
    /// crisp, though it never gives up a size of 3 or more for 2.
    [[nodiscard]] int fitting_size(int largest) const;

private:
    [[nodiscard]] bool has_finer_companion() const;
    [[nodiscard]] const Companion* companion_for(int size) const;

    Sheet sheet_;
    std::vector<Companion> companions_;
    mutable std::mutex decoding_;
    mutable std::map<int, Sheet> decoded_;
};

/// `cut` overrides the columns and rows; a 0 in it is worked out from the other. Throws an Error
/// that begins with `name`.
[[nodiscard]] Sheet load_sheet(std::string_view name, std::string_view bytes, Extent cut = {});

} // namespace sokotty::inline skin
