// Questions to the terminal from a command that prints and exits, and so can wait for the answers.
#pragma once
#include "term/input_parser.h"
#include "term/signals.h"
#include "term/tty.h"

#include <termios.h>

#include <vector>

namespace sokotty::term {

/// While one lives, input is neither echoed nor held until the end of a line. Keys are lost.
class Conversation {
public:
    /// Requires Tty::is_in_foreground().
    Conversation();
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    /// Acts on a Ctrl+C that came meanwhile.
    ~Conversation();

    /// The user has typed ahead, for the shell.
    [[nodiscard]] bool has_input() const { return tty_.has_input(); }
    [[nodiscard]] bool has_ended() const { return tty_.has_hung_up() || signals_->end_requested(); }

    /// Sleeps until there is input, or until `deadline`.
    [[nodiscard]] std::vector<Reply> await(Instant deadline);

private:
    Tty tty_;
    std::optional<Signals> signals_;
    InputParser parser_{{}, 0};
    termios before_{};
};

} // namespace sokotty::term
