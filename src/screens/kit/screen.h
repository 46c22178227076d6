#pragma once
#include "cells/event.h"
#include "screens/kit/action.h"
#include "screens/kit/canvas.h"
#include "screens/kit/sentence.h"

namespace sokotty::inline screens::inline kit {

class BoardPane;
class Ui;

[[nodiscard]] constexpr bool is_wheel(const Mouse& mouse) {
    return mouse.button == Mouse::Button::wheel_up || mouse.button == Mouse::Button::wheel_down;
}

/// One item of the key line, such as "u undo". A click on it runs the command.
struct KeyHint {
    std::string_view command; ///< If it is no action here, the item is left out.
    std::string label;
    std::string_view keys =
        {}; ///< Shown instead of the command's key. Then `command` may be empty.
};

/// The last row. A message from Ui::say takes its place until the next input.
struct KeyLine {
    std::vector<KeyHint> hints; ///< The most useful first; help is added at the end.
    Sentence sentence = {};     ///< Comes before the hints, which get the room that is left.
};

/// Only the screen in front gets any of these calls. All but draw() and key_line() may throw Error,
/// which is shown on the key line.
class Screen {
public:
    explicit Screen(Ui& ui) : ui_(&ui) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    [[nodiscard]] Ui& ui() const { return *ui_; }
    /// Requires that it is in front.
    void close() const;

    /// Asked for often, so it may depend on the screen's state. The keys of every screen are added.
    [[nodiscard]] virtual ActionGroups actions() const = 0;
    /// Fills Canvas::body(), which may be as small as 20 by 3.
    virtual void draw(Canvas& canvas) = 0;
    [[nodiscard]] virtual KeyLine key_line() = 0;

    /// Before each key, click or paste: the place to end animations.
    virtual void before_input() {}
    /// Before the key is looked up. True if it was used.
    virtual bool on_key(Key /*key*/) { return false; }
    /// What no Canvas::on_click took. The last draw() is always up to date for it.
    virtual void on_mouse(const Mouse& /*mouse*/) {}
    virtual void on_paste(const std::string& /*text*/);
    /// After an action has run.
    virtual void after_action(std::string_view /*name*/) {}
    /// Esc. True if there was something to cancel; if not, the screen closes.
    virtual bool cancel() { return false; }

    /// Before each frame: moves things on to Ui::now() and collects finished jobs. Gives the time
    /// at which it wants to be called again; an idle screen gives nothing.
    virtual std::optional<Instant> tick() { return std::nullopt; }

    /// On coming to the front, and on leaving it: also by closing, quitting and suspending.
    virtual void on_show() {}
    virtual void on_hide() {}
    /// The program is ending. Gives a line for the terminal about unsaved work, if there is any.
    [[nodiscard]] virtual std::string on_quit() { return {}; }

    /// The board that the look keys act on.
    [[nodiscard]] virtual BoardPane* board() { return nullptr; }
    /// False leaves the mouse to the terminal, for selecting text.
    [[nodiscard]] virtual bool wants_mouse() const { return true; }

private:
    Ui* ui_;
};

} // namespace sokotty::inline screens::inline kit
