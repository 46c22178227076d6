// Play against the clock, for each level or for as many levels of a set as possible.
#pragma once
#include "app/play/game.h"
#include "cells/terminal.h"

#include <set>

namespace sokotty::inline app {

/// Takes what clock_text() writes, or plain seconds, up to a day. Throws Error.
[[nodiscard]] Millis parse_clock(std::string_view text);

/// Its state is saved with each change, so a dropped connection only pauses the clock.
class TimeTrial {
public:
    /// Goes on with a trial that was cut off on this level.
    TimeTrial(Store& store, Game& game);

    /// Restarts the level; with `whole_set`, goes to the set's first.
    void begin(Millis limit, bool whole_set);
    void retry() { begin(limit_, whole_set_); }
    void end();

    [[nodiscard]] bool is_on() const { return limit_ > Millis(); }
    /// Between the first move and the solution.
    [[nodiscard]] bool is_under_way() const { return is_on() && started_; }
    [[nodiscard]] Millis left() const { return std::max(limit_ - used_, Millis()); }
    /// "1:42 left", and for a set the levels solved.
    [[nodiscard]] std::string caption() const;

    /// Charges the time up to `now`, and gives the moment at which the clock's face changes.
    std::optional<Instant> advance(Instant now);
    void pause(Instant now);

    void note_opening();
    /// After the player's own moves, which went on from `from`.
    void note_moves(Instant now, std::size_t from);
    /// After an undo, redo or jump. One to a line from before the trial spoils it.
    void note_jump();
    /// The time will not count as a record.
    void spoil();
    /// These give a sentence on the result.
    [[nodiscard]] std::string note_victory(const Victory& victory);
    [[nodiscard]] std::string note_time_up();

private:
    void arm();
    void load();
    void save();
    void claim_line(std::size_t from);
    [[nodiscard]] bool has_solved_all() const;
    [[nodiscard]] std::string finish_run();

    Store* store_;
    Game* game_;
    Millis limit_{};
    Millis used_{};
    Millis used_at_last_victory_{};
    bool whole_set_ = false;
    bool started_ = false;
    bool fair_ = true;
    std::string set_;
    std::set<std::size_t> solved_levels_;
    std::set<NodeId> own_nodes_;
    std::optional<Instant> charged_until_;
};

} // namespace sokotty::inline app
