// One level's saved play. Every change is made here and written by the next Store::flush().
#pragma once
#include "core/history.h"
#include "core/orientation.h"
#include "formats/collection.h"
#include "store/play/level_key.h"
#include "store/play/records.h"

#include <map>

namespace sokotty::inline store {

class Database;

/// It must not outlive its Store. Opening a level writes nothing.
class OpenLevel {
public:
    /// Progress::open() is the way to call this.
    OpenLevel(Database& database, const Level& level, PlayMode mode);

    [[nodiscard]] LevelKey key() const { return key_; }
    /// `numbered` is false for a level without numbers, whatever was asked for.
    [[nodiscard]] PlayMode mode() const { return mode_; }
    /// Numbered and reversed as the mode says. Every line of the tree is legal from here.
    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const MoveTree& tree() const { return history_.tree(); }
    [[nodiscard]] NodeId present() const { return history_.present(); }

    /// Plays one action from the present node, and returns the new one. Requires legal moves.
    NodeId play(const Moves& moves);
    /// Undo, redo or a jump. Redo then leads through `node`.
    void go_to(NodeId node);
    /// Goes to the root, and remembers the node left until the next play() or go_to().
    void restart();
    [[nodiscard]] std::optional<NodeId> restarted_from() const { return restarted_from_; }

    /// Drops `node` and all below it, with their bookmarks. If the present node is among them,
    /// play goes to the parent. Requires a node other than the root.
    void prune(NodeId node);
    /// Forgets the tree, bookmarks, solutions, times and the helped mark.
    void reset();

    [[nodiscard]] const std::map<std::string, NodeId>& bookmarks() const { return bookmarks_; }
    void set_bookmark(const std::string& name, NodeId node);
    void remove_bookmark(const std::string& name);

    /// Shared by all modes of the level.
    [[nodiscard]] Orientation orientation() const { return orientation_; }
    void set_orientation(Orientation orientation);

    /// The mark on the play in progress. Only set_helped() and reset() change it.
    [[nodiscard]] bool helped() const { return helped_; }
    void set_helped(bool helped);

    [[nodiscard]] Millis time_spent() const { return time_spent_; }
    void add_time(Millis time);

    /// Against the clock.
    [[nodiscard]] std::optional<Millis> best_time() const { return best_time_; }
    /// True if it is a new record.
    bool offer_time(Millis time);

    /// The player's own by fewest moves, then the helped ones. They are forward solutions, which
    /// reverse play shares with forward play.
    [[nodiscard]] const std::vector<Solution>& solutions() const { return solutions_; }
    /// Keeps a forward solution if it beats a record of its kind (own or helped), or is imported
    /// and new. True if it was kept. Moves that do not solve the level are refused.
    bool add_solution(Solution solution);
    /// Keeps it even if it beats nothing, unless the same moves are there already.
    bool restore_solution(Solution solution);
    /// `index` is a place in solutions().
    void delete_solution(std::size_t index);

    /// Its scores are those of solutions().
    [[nodiscard]] LevelSummary summary() const;

private:
    void load();
    void load_solutions();
    void visit(NodeId node);
    void prepare_journal();
    void save_board();
    void save_position();
    bool keep_solution(Solution solution, bool must_beat_a_record);

    Database* database_;
    Level level_;
    Position forward_start_;
    PlayMode mode_;
    Position start_;
    LevelKey key_;
    LevelKey forward_key_;
    LevelKey classic_key_;
    bool board_saved_ = false;
    std::int64_t resets_ = 0; ///< How often the level had been reset when this game last looked.

    History history_;
    std::optional<NodeId> restarted_from_;
    std::map<std::string, NodeId> bookmarks_;
    Orientation orientation_;
    bool helped_ = false;
    Millis time_spent_{};
    std::optional<Millis> best_time_;
    std::optional<Timestamp> last_played_;
    std::vector<Solution> solutions_;
};

} // namespace sokotty::inline store
