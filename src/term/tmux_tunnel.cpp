#include "term/tmux_tunnel.h"

#include "term/pictures/kitty.h"
#include "term/sequences.h"

#include <utility>

namespace sokotty::term {

std::string TmuxTunnel::send(const std::string& commands, Instant now) {
    if (commands.empty())
        return {};
    unconfirmed_ += commands;
    ++query_id_;
    attempts_ = 0;
    return attempt(now);
}

std::string TmuxTunnel::attempt(Instant now) {
    ++attempts_;
    sent_ = now;
    return through_tmux(unconfirmed_ + kitty_query(query_id_));
}

std::optional<Instant> TmuxTunnel::deadline() const {
    constexpr LinkDemand slowest{32'000, std::chrono::milliseconds(200)};
    if (!is_waiting())
        return std::nullopt;
    return sent_ + slowest.time_for(unconfirmed_.size()) * attempts_;
}

std::string TmuxTunnel::expire(Instant now) {
    constexpr int most_attempts = 3;
    if (const auto due = deadline(); !due || now < *due)
        return {};
    if (attempts_ < most_attempts)
        return attempt(now);
    unconfirmed_.clear();
    is_blocked_ = true;
    return {};
}

std::optional<Delivery> TmuxTunnel::take(const Reply& reply) {
    if (!is_waiting() || reply != Reply{Reply::Kind::image_ok, std::to_string(query_id_)})
        return std::nullopt;
    return Delivery{std::exchange(unconfirmed_, {}).size(), sent_};
}

} // namespace sokotty::term
