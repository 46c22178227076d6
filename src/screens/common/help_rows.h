// The pages of the help screen, set out for a width.
#pragma once
#include "render/scene.h"
#include "screens/kit/keymap.h"

#include <string_view>
#include <vector>

namespace sokotty::inline screens::inline common {

/// The room for one square of the legend, in cells.
inline constexpr ScreenSize legend_square{4, 2};

struct HelpRow {
    std::vector<Span> spans;
    struct Sample {
        int column;
        Scene scene;
    };
    std::vector<Sample> samples = {}; ///< They reach into the next row.
};

/// The rules, a legend of the pieces and marks, and the keys that matter most.
[[nodiscard]] std::vector<HelpRow> primer_rows(const Keymap& keymap, int width);

/// Every action and gesture whose keys, help or name hold `filter`, under their groups' titles.
[[nodiscard]] std::vector<HelpRow> key_rows(const Keymap& keymap, std::string_view filter,
                                            int width);

} // namespace sokotty::inline screens::inline common
