#include "cli/look.h"

namespace sokotty::cli {

Options look_options() {
    return {
        {.name = "--view",
         .kind = Kind::choice,
         .help = "Plain characters, coloured characters or the skin (default: the best that fits)",
         .choices = {"ascii", "text", "blocks"}},
        {.name = "--skin",
         .kind = Kind::path,
         .value_name = "NAME|FILE",
         .help = "A skin from the library, or an image file"},
        {.name = "--tile",
         .kind = Kind::integer,
         .value_name = "PX",
         .help = "Tile size in pixels, each a column wide (default: the largest that fits)",
         .min = 1,
         .max = 256},
        {.name = "--color",
         .kind = Kind::choice,
         .help = "Override detection, and write colour even to a pipe",
         .choices = {"auto", "truecolor", "256", "16", "none"}},
        {.name = "--no-enhance", .help = "Keep the skin's own colours, with no added marks"},
        {.name = "--no-animation", .help = "Show every change at once"},
    };
}

LookFlags look_flags(const Arguments& arguments) {
    const auto switched_off = [&](std::string_view flag) {
        return arguments.has(flag) ? std::optional(false) : std::nullopt;
    };
    return {.view = arguments.text("--view"),
            .skin = arguments.text("--skin"),
            .tile = arguments.integer("--tile"),
            .color = arguments.text("--color"),
            .enhance = switched_off("--no-enhance"),
            .animation = switched_off("--no-animation")};
}

} // namespace sokotty::cli
