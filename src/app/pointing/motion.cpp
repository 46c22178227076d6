#include "app/pointing/motion.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline app {
namespace {

constexpr std::chrono::milliseconds step_time{30};
constexpr std::size_t most_route_frames = 20;
constexpr std::size_t frames_a_slide = 4;
constexpr std::size_t most_slide_frames = 40;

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

void show_slide(Scene& scene, const Position& after, Move move, int percent) {
    if (percent >= 100)
        return;
    const Point player = after.board().point(after.player());
    scene.slide = {move.direction, percent};
    scene.spots[player].sliding = true;
    if (move.pushes)
        scene
            .spots[after.board().is_reversed() ? player + opposite(move.direction)
                                               : player + move.direction]
            .sliding = true;
}

Playback::Playback(Position from, Moves moves, Instant now, bool slides)
    : position_(std::move(from)), moves_(std::move(moves)), slides_(slides) {
    const std::size_t frames = slides ? std::min(frames_a_slide * moves_.size(), most_slide_frames)
                                      : std::min(moves_.size(), most_route_frames);
    ticker_.start(now, slides ? slide_frame_time : step_time, static_cast<int>(frames) - 1);
}

std::optional<Instant> Playback::advance(Instant now) {
    const std::optional<Instant> next = ticker_.advance(now);
    const std::size_t hundredths =
        slides_ ? ticker_.share_of(100 * moves_.size()) : 100 * ticker_.share_of(moves_.size());
    for (; 100 * shown_ < hundredths; ++shown_)
        position_.apply(moves_[shown_]);
    percent_ = static_cast<int>(100 + hundredths - 100 * shown_);
    return next;
}

void Playback::show_slide(Scene& scene) const {
    if (shown_ > 0)
        app::show_slide(scene, position_, moves_[shown_ - 1], percent_);
}

} // namespace sokotty::inline app
