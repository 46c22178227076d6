#include "cli/look.h"

#include "cli/run.h"
#include "store/settings/settings.h"

#include <fmt/format.h>

namespace sokotty::cli {

Options look_options() {
    return {
        {.name = "--view",
         .kind = Kind::choice,
         .help = "Characters, plain or coloured, or the skin, in half blocks or as pictures "
                 "(default: the best that fits)",
         .choices = {"ascii", "text", "blocks", "pixels"}},
        {.name = "--skin",
         .kind = Kind::path,
         .value_name = "NAME|FILE",
         .help = "A skin from the library, or an image file"},
        {.name = "--tile",
         .kind = Kind::integer,
         .value_name = "PX",
         .help =
             "Tile size in pixels, in blocks each a column wide (default: the largest that fits)",
         .min = static_cast<double>(info_of(Setting::tile).low),
         .max = static_cast<double>(info_of(Setting::tile).high)},
        {.name = "--color",
         .kind = Kind::choice,
         .help = "Override detection, and write colour even to a pipe",
         .choices = {"auto", "truecolor", "256", "16", "none"}},
        {.name = "--graphics",
         .kind = Kind::choice,
         .help = "Override the detection of pictures, and write them even to a pipe",
         .choices = {"auto", "kitty", "sixel", "none"}},
        {.name = "--no-enhance", .help = "Keep the skin's own colours, with no added marks"},
        {.name = "--no-animation", .help = "Show every change at once"},
    };
}

void set_look_flags(const Arguments& arguments, Settings& settings) {
    for (const Setting setting :
         {Setting::view, Setting::skin, Setting::tile, Setting::color, Setting::graphics})
        if (const auto value = arguments.text(fmt::format("--{}", info_of(setting).name)))
            settings.set_flag(setting, *value);
    if (const auto tile = arguments.text("--tile"))
        settings.set_flag(Setting::pixel_tile, *tile);
    for (const Setting setting : {Setting::enhance, Setting::animation})
        if (arguments.has(fmt::format("--no-{}", info_of(setting).name)))
            settings.set_flag(setting, "off");
}

void say_config_mistakes(const Streams& streams, const Settings& settings) {
    for (const std::string& mistake : settings.config().mistakes)
        say(streams, mistake);
}

} // namespace sokotty::cli
