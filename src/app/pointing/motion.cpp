#include "app/pointing/motion.h"

namespace sokotty::inline app {
namespace {

constexpr std::chrono::milliseconds step_time{30};
constexpr std::size_t most_route_frames = 20;

} // namespace

void Ticker::start(Instant now, Duration delay, int frames) {
    start_ = now;
    delay_ = delay;
    frames_ = frames;
    frame_ = 0;
}

std::optional<Instant> Ticker::advance(Instant now) {
    if (is_running())
        frame_ = static_cast<int>(std::min<Duration::rep>((now - start_) / delay_, frames_));
    return is_running() ? std::optional(start_ + delay_ * (frame_ + 1)) : std::nullopt;
}

std::size_t Ticker::share_of(std::size_t whole) const {
    if (!is_running())
        return whole;
    return whole * static_cast<std::size_t>(frame_ + 1) / static_cast<std::size_t>(frames_ + 1);
}

Playback::Playback(Position from, Moves moves, Instant now)
    : position_(std::move(from)), moves_(std::move(moves)) {
    ticker_.start(now, step_time, static_cast<int>(std::min(moves_.size(), most_route_frames)) - 1);
}

std::optional<Instant> Playback::advance(Instant now) {
    const std::optional<Instant> next = ticker_.advance(now);
    for (const std::size_t due = ticker_.share_of(moves_.size()); shown_ < due; ++shown_)
        position_.apply(moves_[shown_]);
    return next;
}

} // namespace sokotty::inline app
