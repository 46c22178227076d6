#include "cli/printing.h"

#include "app/skins/look.h"
#include "cells/ansi.h"
#include "cli/look.h"
#include "cli/skin_options.h"
#include "core/error.h"
#include "term/open.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <ostream>

namespace sokotty::cli {
namespace {

constexpr std::size_t max_picture_pixels = 70'000'000;

Option size_option(std::string name, std::string value_name, std::string help) {
    return {.name = std::move(name),
            .kind = Kind::integer,
            .value_name = std::move(value_name),
            .help = std::move(help),
            .min = 1,
            .max = 10'000};
}

ScreenSize window_size(const Streams& streams) {
    winsize window{};
    if (streams.out_is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 &&
        window.ws_col > 0 && window.ws_row > 1)
        return {window.ws_col, window.ws_row};
    return {80, 24};
}

Abilities abilities_for(const Arguments& arguments, const Streams& streams,
                        const Settings& settings) {
    // Only the flag sends colour down a pipe.
    if (!streams.out_is_terminal && !arguments.has("--color"))
        return stdout_abilities(ColorDepth::none);
    return stdout_abilities(chosen_depth(settings));
}

} // namespace

Options printing_options() {
    return look_options() + resize_option() + cut_options() +
           Options{{.name = "--grid", .help = "Draw the grid, where the skin allows it"},
                   size_option("--width", "COLUMNS", "Fit this width instead of the window's"),
                   size_option("--height", "LINES", "Fit this height instead of the window's")};
}

Printer::Printer(const Arguments& arguments, const Streams& streams, Settings& settings)
    : out_(&streams.out), settings_(&settings) {
    if (arguments.has("--skin") || arguments.has("--tile"))
        settings.set_flag(Setting::view, "blocks");
    set_look_flags(arguments, settings);
    if (arguments.has("--grid"))
        settings.set_flag(Setting::grid, "on");
    abilities_ = abilities_for(arguments, streams, settings);
    const ScreenSize window = window_size(streams);
    room_ = {arguments.integer("--width").value_or(window.width),
             arguments.integer("--height").value_or(window.height - 1)};
}

FitRequest Printer::fit_request() const {
    return chosen_fit(*settings_, abilities_);
}

void Printer::print(ScreenSize size,
                    const std::function<void(CellBuffer&, ScreenPoint)>& draw) const {
    constexpr int cells_in_a_band = 100'000;
    const int band = std::max(1, cells_in_a_band / std::max(1, size.width));
    for (int top = 0; top < size.height && *out_; top += band) {
        CellBuffer buffer({size.width, std::min(band, size.height - top)});
        draw(buffer, {0, -top});
        *out_ << ansi_text(buffer, abilities_, settings_->is_on(Setting::solid_blocks));
    }
}

void check_picture_size(Extent board, int tile) {
    const Extent picture{board.width * tile, board.height * tile};
    if (picture.area() > max_picture_pixels)
        throw Error(
            fmt::format("{}x{} pixels is more than the limit of {} million; give a smaller --tile",
                        picture.width, picture.height, max_picture_pixels / 1'000'000));
}

} // namespace sokotty::cli
