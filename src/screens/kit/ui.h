// What a screen may ask of the loop around it. All else that it needs, its constructor names.
#pragma once
#include "cells/terminal.h"
#include "screens/kit/screen.h"

#include <stop_token>

namespace sokotty::inline screens::inline kit {

class Keymap;

/// A line to be typed on the last row.
struct TextQuestion {
    std::string label; ///< Such as "Title: ".
    std::string text;  ///< What it starts with.
    std::function<void(const std::string&)> on_enter;
    std::function<void(const std::string&)> on_change; ///< These may be empty.
    std::function<void()> on_cancel;
    std::function<std::vector<std::string>(std::string_view)> complete;
    std::string history; ///< If set, earlier answers are saved under this name.
};

/// One way to answer a KeyQuestion. If `keys` names a single key, a click on it presses that key.
struct Reply {
    std::string keys;
    std::string label;
};

/// A sentence on the last row, answered by one key. Esc always cancels it.
struct KeyQuestion {
    std::string sentence;
    std::vector<Reply> replies;
    /// Gives false to go on waiting.
    std::function<bool(Key)> on_key;
    std::function<void()> on_cancel;
};

class Ui {
public:
    Ui() = default;
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    virtual ~Ui() = default;

    [[nodiscard]] virtual Terminal& terminal() = 0;
    [[nodiscard]] Instant now() { return terminal().now(); }
    /// For a Job.
    [[nodiscard]] std::function<void()> waker() {
        return [&target = terminal()] { target.wake(); };
    }

    /// Runs `work` on another thread and holds other input back until it is done. If that takes
    /// long, `label` is shown, and Esc, Ctrl+C or a hang-up stop it: then this throws Error.
    virtual void wait_for(std::string_view label,
                          const std::function<void(const std::stop_token&)>& work) = 0;
    /// The same for work that changes something: if it ends well, a stop has come too late.
    void wait_for_change(std::string_view label,
                         const std::function<void(const std::stop_token&)>& work);

    /// Puts `Opened(ui, arguments...)` in front.
    template <class Opened, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Opened>(*this, std::forward<Arguments>(arguments)...));
    }
    virtual void push(std::unique_ptr<Screen> screen) = 0;
    /// Closes the screen in front, which lives on until the present call into it has returned.
    /// Closing the last one quits.
    virtual void close() = 0;
    virtual void quit() = 0;
    /// Closes every screen above the board, or in its place.
    virtual void return_to_board() = 0;
    /// The screen in front is the only one.
    [[nodiscard]] virtual bool is_alone() const = 0;

    /// A message on the key line, until the next input.
    virtual void tell(Sentence message) = 0;
    void say(Sentence message);
    void warn(Sentence message);
    /// For a message that says that the store has kept something. If it has not, that is said.
    virtual void say_saved(Sentence message) = 0;

    virtual void ask(TextQuestion question) = 0;
    virtual void ask(KeyQuestion question) = 0;
    /// `question` ends with its question mark; only `y` agrees.
    void confirm(const std::string& question, std::function<void()> on_yes);

    /// That of the screen in front.
    [[nodiscard]] virtual const Keymap& keymap() = 0;
    /// See Keymap::with_keys.
    [[nodiscard]] Sentence with_keys(std::string_view sentence);
    /// As if typed after `:`. A click on a button should go through this, so that it is allowed
    /// exactly when its action is.
    virtual void run(std::string_view command) = 0;

    /// Brings the layout of the screen in front up to date, for an action that depends on it.
    virtual void lay_out() = 0;

    /// Sends `text` to the clipboard and says so. `what` is such as "the level".
    virtual void copy(std::string text, std::string_view what) = 0;
    [[nodiscard]] virtual const std::string& copied() const = 0;
};

} // namespace sokotty::inline screens::inline kit
