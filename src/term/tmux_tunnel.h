// Gets kitty's commands through tmux, which drops them at times without a word. A query goes
// behind them in the same wrapping, and they are sent again until it is answered.
#pragma once
#include "term/input.h"
#include "term/link_speed.h"

#include <optional>
#include <string>

namespace sokotty::term {

class TmuxTunnel {
public:
    /// Both give the bytes to write, if any.
    [[nodiscard]] std::string send(const std::string& commands, Instant now);
    [[nodiscard]] std::string expire(Instant now);
    [[nodiscard]] std::optional<Instant> deadline() const;

    /// Gives the output that the reply is for, if it is the awaited one.
    std::optional<Delivery> take(const Reply& reply);

    [[nodiscard]] bool is_waiting() const { return !unconfirmed_.empty(); }
    /// The window is hidden, or another terminal has attached.
    [[nodiscard]] bool is_blocked() const { return is_blocked_; }

private:
    [[nodiscard]] std::string attempt(Instant now);

    std::string unconfirmed_;
    std::uint32_t query_id_ = 1;
    Instant sent_;
    int attempts_ = 0;
    bool is_blocked_ = false;
};

} // namespace sokotty::term
