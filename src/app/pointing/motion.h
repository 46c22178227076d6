// Things that move by themselves. They only show what has already happened, so ending one early
// changes nothing but the picture.
#pragma once
#include "cells/terminal.h"
#include "core/position.h"
#include "render/scene.h"

namespace sokotty::inline app {

/// Counts frames for a while.
class Ticker {
public:
    void start(Instant now, Duration delay, int frames);
    void stop() { *this = {}; }

    /// Moves to the frame for `now`, and gives the time of the next. Nothing once it is over.
    std::optional<Instant> advance(Instant now);

    [[nodiscard]] bool is_running() const { return frame_ < frames_; }
    [[nodiscard]] int frame() const { return frame_; }
    /// The share of `whole` that the frames up to the present one make.
    [[nodiscard]] std::size_t share_of(std::size_t whole) const;

private:
    Instant start_;
    Duration delay_{};
    int frames_ = 0;
    int frame_ = 0;
};

/// Holds back the player, and any box, that `move` has brought to where they are in `after`.
void show_slide(Scene& scene, const Position& after, Move move, int percent);

inline constexpr std::chrono::milliseconds slide_frame_time{16};

/// The player on the way along a route.
class Playback {
public:
    /// If it `slides`, there are frames between the squares too.
    Playback(Position from, Moves moves, Instant now, bool slides);

    std::optional<Instant> advance(Instant now);
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Direction facing() const { return moves_[shown_ > 0 ? shown_ - 1 : 0].direction; }
    /// Requires a scene of position().
    void show_slide(Scene& scene) const;

private:
    Position position_;
    Moves moves_;
    bool slides_;
    std::size_t shown_ = 0;
    int percent_ = 100; ///< Of the last move shown.
    Ticker ticker_;
};

} // namespace sokotty::inline app
