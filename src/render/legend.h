// What the pieces and marks mean, as small scenes to be drawn in the present view.
#pragma once
#include "render/scene.h"

#include <string_view>
#include <vector>

namespace sokotty::inline render {

struct LegendEntry {
    Scene scene; ///< One square; the hint's is two wide.
    std::string_view meaning;
};

[[nodiscard]] std::vector<LegendEntry> legend_of_pieces();
[[nodiscard]] std::vector<LegendEntry> legend_of_marks();

} // namespace sokotty::inline render
