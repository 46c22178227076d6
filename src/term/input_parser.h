// Bytes and a clock in, input out. A sequence may be split at any byte.
#pragma once
#include "cells/terminal.h"
#include "term/input.h"

namespace sokotty::term {

class InputParser {
public:
    /// A lone ESC is the Esc key once `escape_delay` has passed.
    InputParser(Duration escape_delay, std::size_t max_paste_bytes)
        : escape_delay_(escape_delay), max_paste_bytes_(max_paste_bytes) {}

    [[nodiscard]] std::vector<Input> feed(std::string_view bytes, Instant now);

    /// When to stop waiting for the rest of a sequence, if one has begun.
    [[nodiscard]] std::optional<Instant> deadline() const;

    /// Settles the unfinished sequence if its deadline has passed. Call it only when no byte is
    /// waiting, so that a busy program does not take its own delay for the terminal's.
    [[nodiscard]] std::vector<Input> expire(Instant now);

private:
    enum class State : std::uint8_t {
        ground,
        utf8,
        escape,
        sequence,     ///< CSI or SS3.
        old_mouse,    ///< The three bytes after CSI M.
        string_start, ///< ESC P, ESC ] or ESC _, which may yet be two keys.
        string,
        string_escape,
        paste,
    };

    /// Each returns false if it has changed the state and left the byte to the new one.
    bool take(char byte);
    bool take_in_ground(char byte);
    bool take_in_utf8(char byte);
    bool take_in_escape(char byte);
    bool take_in_sequence(char byte);
    bool take_in_string(char byte);
    bool take_in_old_mouse(char byte);
    bool take_in_paste(char byte);

    void keep(char byte);
    void keep_pasted(char byte);
    void end_sequence();
    void end_string();
    void end_paste();
    void abandon();
    void finish(std::optional<Input> input);

    Duration escape_delay_;
    std::size_t max_paste_bytes_;
    State state_ = State::ground;
    Instant last_byte_;
    bool escape_expired_ = false;
    char introducer_ = 0;
    std::string body_;
    int old_mouse_button_ = 0;
    Paste paste_;
    std::size_t paste_end_matched_ = 0;
    bool pasted_return_ = false;
    std::vector<Input> inputs_;
};

} // namespace sokotty::term
