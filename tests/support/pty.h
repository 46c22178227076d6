// Runs a program on a pseudo-terminal whose other end is an emulator. It needs no Catch2, so
// benchmarks use it too. A wait that fails throws std::runtime_error with the screen in it.
#pragma once
#include "cells/terminal.h"
#include "support/data.h"
#include "support/emulator.h"
#include "support/picture_terminal.h"

#include <sys/types.h>
#include <termios.h>

#include <deque>
#include <functional>

namespace sokotty::test {

struct Link {
    Duration round_trip{};
    double bits_per_second = 0; ///< 0 for no limit.
};

struct PtyOptions {
    ScreenSize size{80, 24};
    /// Laid over what an SSH login finds: TERM=xterm-256color, LANG=C.UTF-8, HOME, PATH and little
    /// else. An empty value removes the variable.
    std::map<std::string, std::string> environment;
    std::filesystem::path home;               ///< Also the working folder. Empty for a new one.
    std::map<std::string, std::string> files; ///< Put in the home first, by name.
    bool answers = true;                      ///< Whether the terminal replies to questions.
    Link link;                                ///< Like sshd, it buffers any amount.
    std::optional<TerminalModel> model;       ///< For one that may show pictures.
};

/// The command line that runs the real program with `arguments`.
[[nodiscard]] std::vector<std::string> sokotty_command(std::vector<std::string> arguments = {});

/// Replaces this process, or returns 127.
int execute(std::vector<std::string> command);

/// What xterm sends for a key ("Left", "Ctrl+Z", "u": see parse_key), a mouse event, or for the
/// arrow keys that play `lurd`.
[[nodiscard]] std::string key_bytes(std::string_view name);
[[nodiscard]] std::string mouse_bytes(const Mouse& mouse);
[[nodiscard]] std::string arrow_bytes(std::string_view lurd);

class Pty {
public:
    /// Only a hung program makes a wait last this long.
    static constexpr std::chrono::seconds patience{60};

    /// The program is looked up in PATH. It is killed, if need be, when this is destroyed.
    explicit Pty(const std::vector<std::string>& command, const PtyOptions& options = {});
    /// Runs `body` in a copy of this process, and exits with its result.
    explicit Pty(const std::function<int()>& body, const PtyOptions& options = {});
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    ~Pty();

    /// These never block: what the program does not take now goes during the next waits.
    void send(std::string_view bytes);
    void press(std::string_view key_name) { send(key_bytes(key_name)); }
    void click(ScreenPoint point, Mouse::Button button = Mouse::Button::left);
    void drag(ScreenPoint from, ScreenPoint to);
    void paste(std::string_view text);

    void resize(ScreenSize size);
    void signal(int number) const;
    /// Closes the terminal's end, as a dropped connection does.
    void hang_up();

    /// Passes bytes both ways, sleeping at most `longest`. Returns whether output arrived.
    bool pump(Duration longest = {});
    /// For polling many at once; then call pump() on those that can be read.
    [[nodiscard]] int descriptor() const { return master_; }

    void wait_until(const std::function<bool()>& done, std::string_view what);
    /// A text that ends in a digit must not be followed by another: "Moves 1" is not "Moves 12".
    void wait_for(std::string_view text);
    [[nodiscard]] bool shows(std::string_view text) const;
    /// Until the program is asleep, and for `span` nothing has been on its way in either direction.
    void wait_for_quiet(Duration span = std::chrono::milliseconds(100));
    /// Gives the exit status, or 128 plus the signal that ended it.
    int wait_for_exit();
    [[nodiscard]] bool has_exited();

    [[nodiscard]] const Emulator& screen() const { return screen_; }
    /// Requires PtyOptions::model. After set_cell(), resize() tells the program.
    [[nodiscard]] PictureTerminal& pictures() { return pictures_.value(); }
    /// Every byte that has reached the screen.
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }
    [[nodiscard]] pid_t pid() const { return pid_; }

    /// Line settings, modes, screen and cursor are as they were at the start.
    [[nodiscard]] bool is_restored() const;

private:
    /// One direction of the link.
    struct Queue {
        std::deque<std::pair<Instant, std::string>> packets;
        Instant busy_until;

        void add(std::string_view bytes, const Link& link);
        [[nodiscard]] bool is_due() const;
    };

    void write_due_input();
    bool show_due_output();

    PtyOptions options_;
    TemporaryFolder new_home_;
    std::filesystem::path home_;
    Emulator screen_;
    std::optional<PictureTerminal> pictures_;
    int master_ = -1;
    int slave_ = -1;
    termios first_settings_{};
    pid_t pid_ = 0;
    std::optional<int> status_;
    Queue to_program_;
    Queue to_screen_;
    std::string output_;
};

} // namespace sokotty::test
