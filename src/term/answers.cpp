#include "term/answers.h"

#include "term/input.h"
#include "term/pictures/kitty.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace sokotty::term {
namespace {

/// The terminal that would draw the pictures.
std::string drawing_name(const Answers& answers) {
    return answers.outer_name.value_or(answers.name);
}

/// No question shows this: Konsole and WezTerm agree to placeholders, and then draw rubbish.
bool is_known_for_placeholders(std::string name) {
    if (!name.starts_with("kitty"))
        return name.starts_with("ghostty");
    std::replace(name.begin(), name.end(), '.', ';');
    return parameters_of(name) >= std::vector{0, 28};
}

bool is_multiplexer(const Answers& answers) {
    return answers.is_tmux() || answers.name == "GNU screen" || answers.name.starts_with("Zellij");
}

bool is_plausible(std::optional<Extent> cell) {
    return cell && cell->width >= 3 && cell->width <= 64 && cell->height >= 6 &&
           cell->height <= 128;
}

PictureFinding without_pictures(const Answers& answers) {
    if (answers.is_tmux() && !answers.outer_name)
        return {{},
                "tmux passes no question on to its terminal",
                "Inside kitty or Ghostty, 'tmux set -g allow-passthrough on' brings pictures."};
    if (answers.is_tmux())
        return {{}, "inside tmux they need kitty 0.28 or later, or Ghostty", {}};
    if (is_multiplexer(answers))
        return {{}, answers.name + " does not keep them", {}};
    if (answers.name.starts_with("XTerm"))
        return {{}, "this xterm has sixel turned off", "Start it as 'xterm -ti vt340'."};
    return {{},
            "the terminal is not known to show them",
            "kitty, Ghostty, foot, WezTerm, iTerm2, Konsole and Windows Terminal do. To try "
            "this one, run 'sokotty doctor --graphics sixel' or '--graphics kitty'."};
}

PictureFinding detected_pictures(const Answers& answers, PictureRoute route) {
    const std::optional<Protocol> protocol = likely_protocol(answers);
    if (!protocol)
        return without_pictures(answers);
    route.protocol = *protocol;
    route.is_through_tmux = answers.is_tmux();
    route.is_slow = !answers.is_fast;
    if (protocol != Protocol::sixel) {
        if (!answers.takes_kitty_images)
            return {{}, drawing_name(answers) + " refused a test image", {}};
        return {route, drawing_name(answers) + " has them and took a test image", {}};
    }
    // With few colours, a terminal shares them between all the pictures on its screen.
    if (answers.sixel_colors.value_or(256) < 256)
        return {{},
                "its sixel has only " + std::to_string(*answers.sixel_colors) + " colours",
                "For xterm, set the resource numColorRegisters to 256."};
    return {route, "the terminal reports it", {}};
}

PictureFinding forced_pictures(const Answers& answers, GraphicsChoice choice, PictureRoute route) {
    if (choice == GraphicsChoice::kitty) {
        if (answers.is_tmux() && !answers.outer_name)
            return without_pictures(answers);
        route.is_through_tmux = answers.is_tmux();
        route.protocol = answers.is_tmux() || likely_protocol(answers) == Protocol::placeholders
                             ? Protocol::placeholders
                             : Protocol::placements;
    }
    return {route, "you chose it", {}};
}

} // namespace

LinkDemand PictureRoute::demand() const {
    // A first picture then takes two or three seconds at worst.
    return {protocol == Protocol::sixel ? 200'000.0 : 64'000.0, round_trip};
}

Graphics PictureRoute::graphics() const {
    const bool is_kitty = protocol != Protocol::sixel;
    return {.cell = cell,
            .keeps_pictures = is_kitty,
            .has_sprites = is_kitty && !is_through_tmux,
            .is_slow = is_slow};
}

std::optional<Protocol> likely_protocol(const Answers& answers) {
    const std::string name = drawing_name(answers);
    if (is_known_for_placeholders(name) && can_lay_out_placeholders())
        return Protocol::placeholders;
    if (is_multiplexer(answers))
        return std::nullopt;
    // Konsole has sixel too, but spills it into the row below and does not erase it.
    for (const char* known : {"kitty", "ghostty", "Konsole", "Warp"})
        if (name.starts_with(known))
            return Protocol::placements;
    return answers.has_sixel ? std::optional(Protocol::sixel) : std::nullopt;
}

PictureFinding pictures_from(const Answers& answers, GraphicsChoice choice,
                             std::optional<Extent> window_cell) {
    if (choice == GraphicsChoice::none)
        return {{}, "they are turned off", {}};
    const std::optional<Extent> cell = is_plausible(answers.cell) ? answers.cell : window_cell;
    const PictureRoute route{.cell = is_plausible(cell) ? *cell : Extent{10, 20},
                             .round_trip = answers.round_trip.value_or(Duration())};
    if (choice != GraphicsChoice::automatic)
        return forced_pictures(answers, choice, route);
    PictureFinding finding = detected_pictures(answers, route);
    if (finding.route && !is_plausible(cell))
        return {{},
                "the terminal does not tell the size of its cells",
                "With --graphics they are taken to be 10x20 pixels."};
    return finding;
}

GraphicsChoice possible_choice(GraphicsChoice choice, bool unicode, const DepthFinding& colors) {
    const bool has_colors = !colors.settled || colors.depth >= ColorDepth::ansi256;
    return unicode && has_colors ? choice : GraphicsChoice::none;
}

std::size_t longest_copy(const Environment& environment, const Answers& answers) {
    const bool is_screen =
        answers.name.empty() ? environment.may_be_gnu_screen() : answers.name == "GNU screen";
    if (is_screen || !environment.is_worth_asking())
        return 0;
    // Termux keeps 8,192 characters of base64. A terminal that is yet to answer may be Termux.
    if (answers.name == "Termux" || !answers.round_trip)
        return 6000;
    return std::numeric_limits<std::size_t>::max();
}

} // namespace sokotty::term
