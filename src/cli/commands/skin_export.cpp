#include "app/skins/skin_choice.h"
#include "cli/level_options.h"
#include "cli/look.h"
#include "cli/run.h"
#include "cli/skin_options.h"
#include "skin/export.h"
#include "skin/image_file.h"

#include <ostream>

namespace sokotty::cli {
namespace {

Exit export_skin(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::read);
    say_config_mistakes(streams, store.settings());
    const SkinEntry entry = chosen_skin(arguments, store, arguments.text("SKIN").value_or(""));
    const std::shared_ptr<const Skin> skin = load_skin(entry, store.settings());
    const int size = arguments.integer("--tile").value_or(skin->own_size());
    const auto method = store.settings().choice<Resize>(Setting::resize, entry.name);
    write_output(arguments, streams, encode_png(standard_sheet(*skin, size, method)));
    if (const std::string lost = lost_in_standard_sheet(skin->sheet()); !lost.empty())
        say(streams, "the 4x8 layout leaves out " + lost);
    return Exit::done;
}

} // namespace

Command skin_export_command() {
    const Options tile{{.name = "--tile",
                        .kind = Kind::integer,
                        .value_name = "PX",
                        .help = "Tile size in pixels (default: the skin's own)",
                        .min = min_tile_size,
                        .max = max_tile_size}};
    return {.name = "skin export",
            .summary = "Write a skin as a 4x8 PNG that YSokoban can load",
            .details = "Any layout becomes the usual one, with square tiles, pieces drawn on their "
                       "floor and four frames for each animation. Each tile is scaled alone, and "
                       "the description tile is written anew.",
            .group = Group::skins,
            .order = 4,
            .options = skin_operand() + output_option("The PNG file to write", Need::required) +
                       tile + resize_option() + cut_options(),
            .examples = {{"sokotty skin export timber --tile 48 -o timber.png",
                          "Take a bundled skin to another program"}},
            .run = export_skin};
}

} // namespace sokotty::cli
