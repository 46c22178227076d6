// The level in play, in its set, joined to its saved progress.
#pragma once
#include "app/play/victory.h"
#include "store/library/level_set.h"
#include "store/play/open_level.h"
#include "store/store.h"

#include <unordered_map>

namespace sokotty::inline app {

class Game {
public:
    /// Throws Error if the level cannot be played.
    Game(Store& store, std::shared_ptr<const LevelSet> set, std::size_t index);

    /// Goes on where that level was left. Throws Error if it cannot be played, and nothing changes.
    void open(std::shared_ptr<const LevelSet> set, std::size_t index);
    /// Reads the level's progress again, after somebody else has changed it.
    void reload();
    /// Each mode has progress of its own. Throws Error if the level has no numbers.
    void set_numbered(bool numbered);
    void set_reversed(bool reversed);
    /// Goes up whenever another level or mode is opened.
    [[nodiscard]] unsigned opening() const { return opening_; }

    [[nodiscard]] const std::shared_ptr<const LevelSet>& set() const { return set_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const Level& level() const { return level_; }
    /// "Tutorial 3/10 · The Long Carry".
    [[nodiscard]] std::string heading() const;

    [[nodiscard]] OpenLevel& record() { return *record_; }
    [[nodiscard]] const OpenLevel& record() const { return *record_; }
    [[nodiscard]] const History& history() const { return record_->history(); }
    [[nodiscard]] const Position& position() const { return history().position(); }
    [[nodiscard]] bool is_reversed() const { return record_->mode().reversed; }
    /// In reverse, the player must also be able to walk to the start.
    [[nodiscard]] bool is_solved() const;

    /// Plays legal moves as one action, and keeps the solution if they make one.
    std::optional<Victory> play(const Moves& moves);

    /// Marks the solution that is being made, until play begins afresh after a restart.
    void note_help();

    /// Whether reverse play stands where some forward line has been.
    [[nodiscard]] bool can_join() const { return joint().has_value(); }
    /// Turns to forward play, and finishes that line by undoing the pulls. Requires can_join().
    std::optional<Victory> join();

private:
    struct Joint {
        NodeId node;
        Moves rest;
    };

    void adopt(OpenLevel record);
    [[nodiscard]] Moves moves_played() const;
    [[nodiscard]] std::optional<Moves> solution() const;
    [[nodiscard]] std::optional<Joint> joint() const;

    Store* store_;
    std::shared_ptr<const LevelSet> set_;
    std::size_t index_ = 0;
    Level level_;
    std::optional<OpenLevel> record_;
    unsigned opening_ = 0;
    std::optional<OpenLevel> forward_; ///< Only in reverse play.
    std::unordered_multimap<std::uint64_t, NodeId> forward_layouts_;
};

/// The nearest playable level from `index` on, going by `step` and round the end; with
/// `unsolved`, the nearest that has no solution.
[[nodiscard]] std::optional<std::size_t> find_level(Store& store, const LevelSet& set,
                                                    std::size_t index, int step, bool unsolved);

/// At the level where `set` was left, or else its first playable one. Throws Error if it has none.
[[nodiscard]] std::size_t resume_index(Store& store, const LevelSet& set);

/// Where play was left; for a newcomer, the tutorial.
[[nodiscard]] Game resumed_game(Store& store);

} // namespace sokotty::inline app
