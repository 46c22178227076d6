// Play against the clock, for each level or for as many levels of a set as possible.
#pragma once
#include "app/play/level_order.h"
#include "app/play/victory.h"
#include "cells/terminal.h"

#include <set>

namespace sokotty::inline app {

/// Takes what clock_text() writes, or plain seconds, up to a day. Throws Error.
[[nodiscard]] Millis parse_clock(std::string_view text);

/// Its state is saved with each change, so a dropped connection only pauses the clock.
class TimeTrial {
public:
    explicit TimeTrial(Store& store) : store_(&store) {}

    /// Goes on with a trial that was cut off on the level last opened.
    void load();
    void begin(Millis limit, bool whole_set);
    void end();

    [[nodiscard]] bool is_on() const { return limit_ > Millis(); }
    [[nodiscard]] Millis limit() const { return limit_; }
    [[nodiscard]] bool is_for_whole_set() const { return whole_set_; }
    /// Between the first move and the solution.
    [[nodiscard]] bool is_under_way() const { return is_on() && started_; }
    [[nodiscard]] Millis left() const { return std::max(limit_ - used_, Millis()); }
    /// "1:42 left", and for a set the levels solved.
    [[nodiscard]] std::string caption() const;

    /// Charges the time up to `now`, and gives the moment at which the clock's face changes.
    std::optional<Instant> advance(Instant now);
    void pause(Instant now);

    /// `record` must stay until the next call.
    void note_opening(const LevelInSet& place, OpenLevel& record);
    /// After moves that went on from the move numbered `from`.
    void note_moves(Instant now, std::size_t from, Origin origin);
    /// After an undo, redo or jump. One to a line from before the trial spoils it.
    void note_jump();
    /// The time will not count as a record.
    void spoil();
    /// These give a sentence on the result.
    [[nodiscard]] std::string note_victory(const Victory& victory);
    [[nodiscard]] std::string note_time_up();

private:
    void arm();
    void save();
    void claim_line(std::size_t from);
    [[nodiscard]] bool has_solved_all() const;
    [[nodiscard]] std::string finish_run();

    Store* store_;
    LevelInSet place_;
    OpenLevel* record_ = nullptr;
    Millis limit_{};
    Millis used_{};
    Millis used_at_last_victory_{};
    bool whole_set_ = false;
    bool started_ = false;
    bool fair_ = true;
    std::set<std::size_t> solved_levels_;
    std::vector<bool> own_nodes_; ///< By NodeId: those reached in this attempt.
    std::optional<Instant> charged_until_;
};

} // namespace sokotty::inline app
