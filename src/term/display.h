// Puts frames on the screen: text through ncurses and pictures beside it, no faster than the link
// takes them.
#pragma once
#include "term/answers.h"
#include "term/backlog.h"
#include "term/curses_screen.h"
#include "term/pictures/sender.h"
#include "term/tmux_tunnel.h"

#include <memory>
#include <optional>

namespace sokotty::term {

class Display {
public:
    /// Throws Error if ncurses cannot start.
    Display(const TerminfoEntry& entry, ScreenSize size, bool solid_blocks)
        : curses_(entry, size, solid_blocks) {}

    [[nodiscard]] ColorDepth deepest() const { return curses_.deepest(); }

    /// Without a route, pictures are drawn as half blocks.
    void set_route(std::optional<PictureRoute> route);
    /// As it was set, but slow or not as the link has turned out to be.
    [[nodiscard]] std::optional<PictureRoute> route() const;
    /// Pictures no longer get through tmux.
    [[nodiscard]] bool has_lost_route() const { return tunnel_.is_blocked(); }

    /// Returns about how many bytes it has sent. If the frame's pictures are more than the link
    /// takes at once, the display is then behind, and the next draw() goes on with them.
    std::size_t draw(const CellBuffer& frame, Abilities abilities, Instant now);

    /// Sends a question whose answer shows that all before it has been answered too.
    void request_receipt(Instant now);
    /// Ignores what is not a receipt.
    void take(const Reply& reply, Instant now);
    [[nodiscard]] bool is_behind() const { return backlog_.is_behind() || tunnel_.is_waiting(); }
    [[nodiscard]] bool is_waiting() const { return backlog_.is_waiting() || tunnel_.is_waiting(); }
    [[nodiscard]] std::optional<Instant> deadline() const;
    void expire(Instant now);

    void resize(ScreenSize size);
    void invalidate() { curses_.invalidate(); }
    /// Makes the next draw() send the pictures again, over those that may be there.
    void resend_pictures();
    /// From the screen and from the terminal's memory.
    void remove_pictures();

    /// Hands the terminal to the shell, and takes it back.
    void leave() { curses_.leave(); }
    void enter(ScreenSize size);

private:
    [[nodiscard]] std::size_t draw_with_pictures(const CellBuffer& frame, Abilities abilities,
                                                 Instant now);
    /// Sends what ncurses has prepared, and then `pictures`.
    void send(std::size_t text_bytes, const std::string& pictures, bool may_scroll);

    CursesScreen curses_;
    Backlog backlog_;
    LinkWatch link_watch_;
    TmuxTunnel tunnel_;
    std::optional<PictureRoute> route_;
    std::unique_ptr<PictureSender> sender_; ///< Null until a frame has pictures.
    std::string removal_owed_;              ///< To the terminal beyond tmux, when next it answers.
};

} // namespace sokotty::term
