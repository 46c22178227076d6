#include "cli/printing.h"

#include "app/skins/look.h"
#include "cli/look.h"
#include "cli/skin_options.h"
#include "core/error.h"
#include "term/pictures/printing.h"

#include <fmt/format.h>

#include <algorithm>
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

term::Examination examine(const Arguments& arguments, const Streams& streams,
                          const Settings& settings) {
    term::ExaminationRequest request{streams.out_is_terminal, chosen_depth(settings),
                                     parse_graphics(settings.text(Setting::graphics))};
    if (const auto view = view_named(arguments.text("--view").value_or(""));
        view && view != View::pixels)
        request.graphics = GraphicsChoice::none;
    // Only a flag sends pictures or colour down a pipe.
    if (!streams.out_is_terminal) {
        if (!arguments.has("--graphics") || request.graphics == GraphicsChoice::automatic)
            request.graphics = GraphicsChoice::none;
        if (!arguments.has("--color"))
            request.depth =
                request.graphics == GraphicsChoice::none ? ColorDepth::none : ColorDepth::truecolor;
    }
    return term::examine_terminal(request);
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
    const bool wants_skin =
        (arguments.has("--skin") || arguments.has("--tile")) && !arguments.has("--view");
    if (wants_skin)
        settings.set_flag(Setting::view, "auto");
    set_look_flags(arguments, settings);
    if (arguments.has("--grid"))
        settings.set_flag(Setting::grid, "on");
    terminal_ = examine(arguments, streams, settings);
    if (wants_skin && !gets_pixels(fit_request()))
        settings.set_flag(Setting::view, "blocks");
    const ScreenSize window = terminal_.size.value_or(ScreenSize{80, 24});
    room_ = {arguments.integer("--width").value_or(window.width),
             arguments.integer("--height").value_or(std::max(window.height - 1, 1))};
}

FitRequest Printer::fit_request() const {
    return chosen_fit(*settings_, abilities());
}

void Printer::print(ScreenSize size,
                    const std::function<void(CellBuffer&, ScreenPoint)>& draw) const {
    constexpr int cells_in_a_band = 100'000;
    int band = std::max(1, cells_in_a_band / std::max(1, size.width));
    if (gets_pixels(fit_request())) { // A picture cannot wrap, nor be put above the window.
        const ScreenSize window = terminal_.size.value_or(ScreenSize{size.width, room_.height + 1});
        size.width = std::min(size.width, window.width);
        band = std::clamp(window.height - 1, 1, band);
    }
    for (int top = 0; top < size.height && *out_; top += band) {
        CellBuffer buffer({size.width, std::min(band, size.height - top)});
        draw(buffer, {0, -top});
        term::print_lines(*out_, buffer, terminal_, settings_->is_on(Setting::solid_blocks));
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
