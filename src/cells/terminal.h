// All that the program knows of the world in front of the player. Tests supply a fake one.
#pragma once
#include "cells/cell_buffer.h"
#include "cells/event.h"

#include <chrono>

namespace sokotty::inline cells {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

[[nodiscard]] inline std::optional<Instant> earliest(std::optional<Instant> a,
                                                     std::optional<Instant> b) {
    return a && (!b || *a < *b) ? a : b;
}

/// How a terminal shows pictures.
struct Graphics {
    Extent cell; ///< In pixels.
    /// A picture that was sent once is shown again for a few bytes, so animation is cheap.
    bool keeps_pictures = false;
    bool has_sprites = false;
    /// The link carries pictures badly, so they are used only when the player asks for them.
    bool is_slow = false;

    friend constexpr bool operator==(Graphics, Graphics) = default;
};

/// The player's word on how pictures are sent.
enum class GraphicsChoice : std::uint8_t { automatic, kitty, sixel, none };

/// From "kitty", "sixel" or "none". Anything else, such as "auto", gives `automatic`.
[[nodiscard]] constexpr GraphicsChoice parse_graphics(std::string_view name) {
    if (name == "kitty" || name == "sixel")
        return name == "kitty" ? GraphicsChoice::kitty : GraphicsChoice::sixel;
    return name == "none" ? GraphicsChoice::none : GraphicsChoice::automatic;
}

struct Abilities {
    ColorDepth depth = ColorDepth::truecolor;
    bool unicode = true;
    std::optional<Graphics> graphics{}; ///< Nothing unless pictures are known to work.
    bool console_font = false;          ///< That of the Linux console, which lacks half blocks.

    friend constexpr bool operator==(Abilities, Abilities) = default;
};

class Terminal {
public:
    Terminal() = default;
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    virtual ~Terminal() = default;

    /// Either may have changed whenever wait() returns.
    [[nodiscard]] virtual ScreenSize size() const = 0;
    [[nodiscard]] virtual Abilities abilities() const = 0;

    [[nodiscard]] virtual Instant now() const = 0;

    /// Sleeps until there is input, and gives what is waiting, in order. It also returns, perhaps
    /// with nothing, at `deadline`, after wake(), when the size or abilities change, and when the
    /// terminal stops being behind.
    virtual std::vector<Event> wait(std::optional<Instant> deadline) = 0;

    /// Ends the present or the next wait(). The only member that other threads may call.
    virtual void wake() = 0;

    /// Earlier frames are still on their way over a slow link, so a new one would only queue.
    [[nodiscard]] virtual bool is_behind() const = 0;

    /// Sends what differs from the frame before.
    virtual void draw(const CellBuffer& frame) = 0;

    /// Makes the next draw() send everything.
    virtual void invalidate() = 0;

    /// Nothing returns to what was detected.
    virtual void force_depth(std::optional<ColorDepth> depth) = 0;
    virtual void force_graphics(GraphicsChoice choice) = 0;
    virtual void report_mouse(bool on) = 0;

    /// Offers text to the clipboard. A terminal may ignore it without saying so. Returns false,
    /// and sends nothing, if it is known to have no clipboard or none that large.
    [[nodiscard]] virtual bool copy(std::string_view text) = 0;

    /// Stops the process as Ctrl+Z does, and returns when it is resumed.
    virtual void suspend() = 0;
};

} // namespace sokotty::inline cells
