// How much output has not reached the player yet.
//
// sshd and the network take a megabyte before a write blocks, so the only way to know is to put
// a status request (DSR) behind the output and count the answers.
#pragma once
#include "cells/terminal.h"
#include "term/link_speed.h"

#include <deque>
#include <optional>
#include <string_view>

namespace sokotty::term {

class Backlog {
public:
    static constexpr std::string_view request = "\x1b[5n";

    /// Counts output. Returns whether `request` must be sent after it.
    [[nodiscard]] bool sent(std::size_t bytes, Instant now);
    /// For a `request` that is sent however little came before it.
    void requested(Instant now);
    /// Gives the output that the answer is for.
    std::optional<Delivery> answered(Instant now);

    /// How much may be on its way. The usual limit is a quarter of a second at 256 kbit/s.
    static constexpr std::size_t usual_limit = 8192;
    void set_limit(std::size_t bytes) { limit_ = bytes; }
    /// More output than this would put the terminal behind.
    [[nodiscard]] std::size_t room() const;

    /// Never for a terminal that has not answered once, since it may never do so.
    [[nodiscard]] bool is_behind() const;
    [[nodiscard]] bool is_waiting() const { return !requests_.empty(); }

    /// When to stop being behind even without an answer.
    [[nodiscard]] std::optional<Instant> deadline() const;
    void expire(Instant now);

private:
    [[nodiscard]] std::size_t in_flight() const;

    std::deque<Delivery> requests_; ///< Those that are unanswered.
    std::size_t limit_ = usual_limit;
    std::size_t unrequested_ = 0;
    Instant waiting_since_;
    bool answers_ = false;
};

} // namespace sokotty::term
