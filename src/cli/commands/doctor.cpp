#include "cells/ascii.h"
#include "cells/color_space.h"
#include "cells/palette.h"
#include "cells/text.h"
#include "cli/command.h"
#include "term/examination.h"
#include "term/pictures/printing.h"

#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <numbers>
#include <ostream>
#include <utility>

namespace sokotty::cli {
namespace {

using term::Examination;

constexpr int label_width = 12;

struct Topic {
    std::string label;
    std::string finding;
    std::string advice;
};

Topic about_terminal(const Examination& found) {
    const std::string& term = found.environment.term;
    Topic topic{"Terminal", term.empty() ? "TERM is not set" : "TERM=" + term};
    if (!found.answers.name.empty())
        topic.finding = found.answers.name + ", " + topic.finding;
    if (!found.entry.is_ansi)
        topic.advice = "The game cannot run on this type. Try TERM=xterm-256color.";
    else if (found.entry.name.empty())
        topic.finding += "; it has no terminfo entry, so a built-in one stands in";
    return topic;
}

Topic about_size(const Examination& found) {
    if (!found.size)
        return {"Size", "unknown, because the output is not a terminal"};
    const bool small = !found.pictures.route && (found.size->width < 80 || found.size->height < 24);
    return {"Size", fmt::format("{}x{}", found.size->width, found.size->height),
            small ? "Most levels need 80x24 to be drawn in a skin. A smaller font helps." : ""};
}

std::string color_advice(const Examination& found) {
    if (found.colors.depth == ColorDepth::truecolor)
        return {};
    if (found.environment.no_color)
        return "Unset NO_COLOR, or give --color, to have colour.";
    if (found.colors.depth == ColorDepth::none)
        return "If this terminal has colours, set TERM=xterm-256color.";
    if (found.answers.name == "GNU screen")
        return "GNU screen has no more. Outside it, or in tmux, there may be truecolor.";
    if (found.environment.is_linux_console())
        return "Skins need a terminal window.";
    return "Run 'sokotty doctor --color truecolor'. If its bands are smooth, set "
           "COLORTERM=truecolor, or type ':set color truecolor' in the game.";
}

Topic about_color(const Examination& found) {
    constexpr std::array names{"none", "16 colours", "256 colours", "truecolor"};
    return {"Colour",
            fmt::format("{}, because {}", names.at(static_cast<std::size_t>(found.colors.depth)),
                        found.colors.reason),
            color_advice(found)};
}

Topic about_pictures(const Examination& found) {
    constexpr std::array protocols{"kitty's placeholders", "kitty's placements", "sixel"};
    const std::optional<term::PictureRoute>& route = found.pictures.route;
    if (!route && !found.size)
        return {"Pictures", "not tried"};
    if (!route)
        return {"Pictures", "none, because " + found.pictures.reason, found.pictures.advice};
    return {"Pictures",
            fmt::format("{}{}, because {}; a cell is {}x{} pixels",
                        protocols.at(static_cast<std::size_t>(route->protocol)),
                        route->is_through_tmux ? " through tmux" : "", found.pictures.reason,
                        route->cell.width, route->cell.height),
            route->is_slow ? "The link is too slow for them, so the game stays with half blocks "
                             "unless you press v or give --view pixels."
                           : ""};
}

Topic about_characters(const Examination& found) {
    if (found.characters.unicode)
        return {"Characters", "UTF-8; " + found.characters.reason};
    return {"Characters", "ASCII, because " + found.characters.reason,
            found.environment.is_dec_terminal()
                ? "Skins need UTF-8, and a TERM such as xterm-256color."
                : "Skins need UTF-8. If this terminal has it, set LC_ALL=C.UTF-8."};
}

Topic about_link(const Examination& found) {
    if (!found.size)
        return {"Link", "not tried"};
    if (!found.answers.round_trip)
        return {"Link", "no answer to questions, so a slow link cannot be noticed",
                "If the game lags, use --view ascii."};
    const auto time =
        std::chrono::ceil<std::chrono::milliseconds>(*found.answers.round_trip).count();
    const bool over_ssh = found.environment.over_ssh;
    return {"Link", fmt::format("answers in {} ms{}", time, over_ssh ? ", over SSH" : ""),
            over_ssh && time > 100 ? "ssh -C makes frames much smaller, as does --view text." : ""};
}

Topic about_mouse(const Examination& found) {
    const bool absent = found.environment.is_dec_terminal() || found.environment.is_linux_console();
    return {"Mouse", absent ? "none on this type of terminal" : "expected, going by TERM",
            absent ? "In the game, f and two letters do what two clicks do." : ""};
}

Topic about_clipboard(const Examination& found) {
    const std::size_t longest = term::longest_copy(found.environment, found.answers);
    if (longest == 0)
        return {"Clipboard", "none on this type of terminal"};
    if (found.answers.name == "Termux")
        return {"Clipboard", fmt::format("copies of up to {} characters, with OSC 52", longest)};
    return {"Clipboard", "copies are offered with OSC 52, which a terminal may ignore",
            found.environment.in_tmux || found.answers.is_tmux()
                ? "tmux needs 'set -g set-clipboard on'."
                : ""};
}

std::vector<std::string> lines_of(const Topic& topic, int width) {
    auto lines = wrapped(topic.finding + '\n' + topic.advice, width - label_width);
    std::string label = topic.label;
    for (std::string& line : lines)
        line = fmt::format("{:{}}{}", std::exchange(label, ""), label_width, line);
    return lines;
}

constexpr int card_label_width = 26;

/// Each row says what it should look like.
CellBuffer test_card(int width) {
    constexpr int label = card_label_width;
    CellBuffer card({std::max(width, label + 1), 6});
    const int length = card.size().width - label;
    constexpr std::array labels{"Smooth rainbow",         "Smooth greys",
                                "Squares with no gaps",   "",
                                "Signs, one column each", "Three styles"};
    for (int y = 0; y < card.size().height; ++y)
        card.write(card.bounds().line(y), labels.at(static_cast<std::size_t>(y)));
    const std::array squares{Color(rgb(0xe8a040)), Color(rgb(0x2858a8))};
    for (int x = 0; x < length; ++x) {
        const float share = static_cast<float>(x) / static_cast<float>(length);
        const float hue = 2 * std::numbers::pi_v<float> * share;
        const Color rainbow(to_rgb(Oklab{0.7F, 0.13F * std::cos(hue), 0.13F * std::sin(hue)}));
        card.put({label + x, 0}, {U' ', {.background = rainbow}});
        card.put({label + x, 1}, {U' ', {.background = Color(to_rgb(Oklab{share}))}});
        const auto phase = static_cast<std::size_t>(x % 2);
        card.fill({label + x, 2, 1, 2}, {U'▀', {squares.at(phase), squares.at(1 - phase)}});
    }
    card.write({label, 4, length, 1}, "╭─╮ █ ▄ ◖◗ »« · × ✓ ★ ◐ ● ━ →");
    card.write({label, 5, length, 1}, "bold", {.bold = true});
    card.write({label + 5, 5, length, 1}, "reverse", {.reverse = true});
    card.write({label + 13, 5, length, 1}, "underline", {.underline = true});
    return card;
}

/// Rings, which show whether pictures keep their shape.
CellBuffer test_picture(Extent cell) {
    constexpr int rows = 3;
    const int columns = std::clamp(rows * cell.height / cell.width, 1, 12);
    Image image({columns * cell.width, rows * cell.height});
    const double radius = std::min(image.width(), image.height()) / 2.0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const double out =
                std::hypot(x + 0.5 - image.width() / 2.0, y + 0.5 - image.height() / 2.0) / radius;
            const bool on_ring = out < 1 && static_cast<int>(out * 7) % 2 == 0;
            image[{x, y}] = opaque(rgb(on_ring ? 0xe8a040 : 0x2858a8));
        }
    }
    CellBuffer card({card_label_width + columns, rows});
    card.write(card.bounds(), "A picture of round rings");
    card.place({std::make_shared<Picture>(std::move(image), ScreenSize{columns, rows}),
                {card_label_width, 0}},
               card.bounds());
    return card;
}

Exit run(const Arguments& arguments, const Streams& streams) {
    Examination found = term::examine_terminal(
        {.on_terminal = streams.out_is_terminal,
         .graphics = parse_graphics(arguments.text("--graphics").value_or("")),
         .is_thorough = true});
    const int width = std::clamp(found.size.value_or(ScreenSize{80, 24}).width - 1, 40, 99);
    for (const auto about : {about_terminal, about_size, about_color, about_pictures,
                             about_characters, about_link, about_mouse, about_clipboard}) {
        for (const std::string& line : lines_of(about(found), width))
            streams.out << (found.characters.unicode ? line : ascii_text(line)) << '\n';
    }
    const auto forced = parse_depth(arguments.text("--color").value_or(""));
    found.colors.depth = forced.value_or(found.colors.depth);
    if (forced || found.size)
        term::print_lines(streams.out << '\n', test_card(width), found);
    if (found.pictures.route)
        term::print_lines(streams.out, test_picture(found.pictures.route->cell), found);
    return Exit::done;
}

} // namespace

Command doctor_command() {
    return {.name = "doctor",
            .summary = "Say what this terminal can do, and show a test card",
            .details = "Tells how each thing was found out, and how to get more.",
            .group = Group::terminal,
            .options = {{.name = "--color",
                         .kind = Kind::choice,
                         .help = "Draw the test card at this depth, whatever was found",
                         .choices = {"auto", "truecolor", "256", "16", "none"}},
                        {.name = "--graphics",
                         .kind = Kind::choice,
                         .help = "Send the test picture this way, whatever was found",
                         .choices = {"auto", "kitty", "sixel", "none"}}},
            .examples = {{"sokotty doctor --color truecolor", "See whether truecolor would work"}},
            .run = run};
}

} // namespace sokotty::cli
