// What has been played, on all levels. No failure of the disk throws here.
#pragma once
#include "store/play/open_level.h"

#include <unordered_map>

namespace sokotty::inline store {

class Progress {
public:
    explicit Progress(Database& database) : database_(&database) {}

    /// Throws Error if the level has a problem.
    [[nodiscard]] OpenLevel open(const Level& level, PlayMode mode = {}) const;

    /// The level's switch; `at_first` if it was never touched. False for a level without numbers.
    [[nodiscard]] bool is_numbered(const Level& level, bool at_first) const;
    void set_numbered(const Level& level, bool numbered);

    [[nodiscard]] LevelSummary summary(LevelKey key) const;
    /// Those of all played levels at once; a level that is missing is unplayed.
    [[nodiscard]] std::unordered_map<LevelKey, LevelSummary> summaries() const;

    /// Every level with progress in any mode, as it was first met, oldest first.
    [[nodiscard]] std::vector<Level> played_levels() const;

    /// `set` is a LevelSet's id.
    [[nodiscard]] std::optional<SetRun> best_run(const std::string& set, Millis limit) const;
    /// True if it is a new record.
    bool offer_run(const std::string& set, Millis limit, SetRun run);

private:
    Database* database_;
};

} // namespace sokotty::inline store
