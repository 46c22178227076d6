// What a terminal has said of itself, and what follows from it.
#pragma once
#include "cells/terminal.h"
#include "term/environment.h"
#include "term/link_speed.h"

#include <optional>
#include <string>

namespace sokotty::term {

struct Answers {
    std::string name; ///< As it gave it, or as its model number tells; empty if unknown.
    /// Inside tmux, the name of the terminal beyond it, if that answered at all.
    std::optional<std::string> outer_name;
    bool has_sixel = false;
    std::optional<int> sixel_colors;
    bool takes_kitty_images = false;
    std::optional<Extent> cell;
    std::optional<Duration> round_trip;
    bool is_fast = false; ///< Enough for the protocol that suits it.

    [[nodiscard]] bool is_tmux() const { return name.starts_with("tmux"); }
};

enum class Protocol : std::uint8_t {
    placeholders, ///< kitty's images, shown by cells of text.
    placements,   ///< kitty's images, laid over the text.
    sixel,
};

/// How pictures get to the screen.
struct PictureRoute {
    Protocol protocol = Protocol::sixel;
    Extent cell;
    bool is_through_tmux = false;
    bool is_slow = false;
    Duration round_trip{};

    [[nodiscard]] LinkDemand demand() const;
    [[nodiscard]] Graphics graphics() const;
    friend bool operator==(const PictureRoute&, const PictureRoute&) = default;
};

struct PictureFinding {
    std::optional<PictureRoute> route;
    std::string reason; ///< A clause, such as "it reports sixel".
    std::string advice; ///< Sentences, if more could be had.
};

/// The protocol to ask further about, going by the terminal's name and attributes.
[[nodiscard]] std::optional<Protocol> likely_protocol(const Answers& answers);

/// `window_cell` is the size of a cell by the kernel's account, which counts if there is no other.
[[nodiscard]] PictureFinding pictures_from(const Answers& answers, GraphicsChoice choice,
                                           std::optional<Extent> window_cell);

/// Pictures need what half blocks need, and placeholders need 256 colours. Gives `none` without.
[[nodiscard]] GraphicsChoice possible_choice(GraphicsChoice choice, bool unicode,
                                             const DepthFinding& colors);

/// The longest text that may be offered to the clipboard; 0 if there is none. Some terminals print
/// what they have no room for.
[[nodiscard]] std::size_t longest_copy(const Environment& environment, const Answers& answers);

} // namespace sokotty::term
