#pragma once
#include <array>
#include <string_view>

namespace sokotty::inline screens::inline editor {

struct Brush {
    std::string_view name; ///< As typed after `:draw`.
    std::string_view keys;
    char sign; ///< See editing::brush_for.
};

inline constexpr auto brushes = std::to_array<Brush>({
    {"wall", "#", '#'},
    {"box", "$", '$'},
    {"goal", ".", '.'},
    {"player", "@", '@'},
    {"box on goal", "*", '*'},
    {"player on goal", "+", '+'},
    {"floor", "- Space", '-'},
    {"outside", "Delete", ' '},
});

} // namespace sokotty::inline screens::inline editor
