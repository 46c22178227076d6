// How much output has not reached the player yet.
//
// sshd and the network take a megabyte before a write blocks, so the only way to know is to put
// a status request (DSR) behind the output and count the answers.
#pragma once
#include "cells/terminal.h"

#include <deque>

namespace sokotty::term {

class Backlog {
public:
    static constexpr std::string_view request = "\x1b[5n";

    /// Counts output. Returns whether `request` must be sent after it.
    [[nodiscard]] bool sent(std::size_t bytes, Instant now);
    void answered(Instant now);

    /// Never for a terminal that has not answered once, since it may never do so.
    [[nodiscard]] bool is_behind() const;
    [[nodiscard]] bool is_waiting() const { return !requests_.empty(); }

    /// When to stop being behind even without an answer.
    [[nodiscard]] std::optional<Instant> deadline() const;
    void expire(Instant now);

private:
    std::deque<std::size_t> requests_; ///< The bytes before each that is unanswered.
    std::size_t unrequested_ = 0;
    Instant waiting_since_;
    bool answers_ = false;
};

} // namespace sokotty::term
