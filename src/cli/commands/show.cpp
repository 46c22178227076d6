#include "app/skins/skin_choice.h"
#include "cli/level_options.h"
#include "cli/look.h"
#include "cli/printing.h"
#include "cli/skin_options.h"
#include "core/error.h"
#include "core/replay.h"
#include "render/board_painter.h"
#include "skin/image_file.h"
#include "sources/files.h"

#include <fmt/format.h>

#include <ostream>

namespace sokotty::cli {
namespace {

Scene scene_to_show(const Arguments& arguments, const Streams& streams) {
    const Selection selection = select_levels(arguments, streams);
    const int number = selection.numbers.front();
    const Replay played =
        replay(selection.start(number), given_moves(arguments, streams).value_or(Moves{}));
    if (played.error)
        throw Error(fmt::format("{}: level {}: {}", selection.name, number, *played.error));
    Scene scene = scene_of(played.end.plan());
    if (!played.moves.empty())
        scene.facing = played.moves.back().direction;
    return scene;
}

BoardPainter make_painter(const Arguments& arguments, Store& store, ColorDepth depth) {
    const Settings& settings = store.settings();
    const SkinEntry entry = chosen_skin(arguments, store, settings.text(Setting::skin));
    return {load_skin(entry, settings), block_look(settings, entry.name, depth)};
}

std::string png_of(const Scene& scene, const Arguments& arguments, Store& store,
                   const Printer& printer) {
    const ColorDepth depth =
        arguments.has("--color") ? printer.abilities().depth : ColorDepth::truecolor;
    BoardPainter painter = make_painter(arguments, store, depth);
    const int tile = printer.fit_request().tile.value_or(painter.skin().own_size());
    check_picture_size(scene.spots.extent(), tile);
    return encode_png(painter.blocks().picture(scene, tile));
}

void print(const Scene& scene, const Arguments& arguments, Store& store, const Printer& printer) {
    const Extent board = scene.spots.extent();
    const FitRequest request = printer.fit_request();
    Scale scale = fitting_scale(board, printer.room(), request);
    std::optional<BoardPainter> painter;
    const ColorDepth depth = printer.abilities().depth;
    if (scale.shows_skin() || arguments.has("--skin") ||
        (scale.view == View::text && has_skin_inks(depth)))
        painter = make_painter(arguments, store, depth);
    if (painter && scale.view == View::blocks && scale.width != request.tile)
        scale = Scale::blocks(painter->skin().fitting_size(scale.width));
    if (scale.shows_skin())
        check_picture_size(board, scale.tile());
    printer.print(scale.size_of(board), [&](CellBuffer& buffer, ScreenPoint origin) {
        const Layout layout{scale, board, buffer.bounds(), origin};
        if (painter)
            painter->draw(buffer, scene, layout);
        else
            draw_characters(buffer, scene, layout);
    });
}

Exit show(const Arguments& arguments, const Streams& streams) {
    const Scene scene = scene_to_show(arguments, streams);
    Store store(Home::from_environment(), Access::read);
    say_config_mistakes(streams, store.settings());
    const std::optional<std::string> png = arguments.text("--png");
    const Printer printer(arguments,
                          {streams.in, streams.out, streams.err, streams.out_is_terminal && !png},
                          store.settings());
    if (!png)
        print(scene, arguments, store, printer);
    else if (*png == "-")
        streams.out << png_of(scene, arguments, store, printer);
    else
        replace_file(*png, png_of(scene, arguments, store, printer));
    return Exit::done;
}

} // namespace

Command show_command() {
    const Options png{{.name = "--png",
                       .kind = Kind::path,
                       .value_name = "FILE",
                       .help = "Write the picture of the blocks view to FILE instead"}};
    return {
        .name = "show",
        .summary = "Print a board, or write it as a picture",
        .details = "Shows the first level, or that of --level, after any moves. A pipe gets no "
                   "colour, and so no skin, unless --color is given.\n"
                   "The PNG is exactly the board's columns and rows times --tile pixels, which "
                   "is the skin's own size unless given.",
        .group = Group::levels,
        .order = 1,
        .options =
            source_options() + moves_options() + numbered_option() + png + printing_options(),
        .examples = {{"sokotty show tutorial --level 3 --skin neon", "See a level in a skin"},
                     {"sokotty show pack.sok --tile 32 --png level.png", "Make a picture of it"}},
        .run = show};
}

} // namespace sokotty::cli
