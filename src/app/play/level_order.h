// Which level comes next.
#pragma once
#include "store/library/level_set.h"
#include "store/store.h"

namespace sokotty::inline app {

struct LevelInSet {
    std::shared_ptr<const LevelSet> set;
    std::size_t index = 0;

    /// Throws Error if there is no such level, or it cannot be played.
    [[nodiscard]] Level playable_level() const;

    friend bool operator==(const LevelInSet& a, const LevelInSet& b) {
        return a.set->id() == b.set->id() && a.index == b.index;
    }
};

/// It can be played, and has no solution.
[[nodiscard]] bool is_unsolved(Store& store, const LevelInSet& level);

/// The nearest playable level from `index` on, going by `step` and round the end; with
/// `unsolved`, the nearest that has no solution.
[[nodiscard]] std::optional<std::size_t> find_level(Store& store, const LevelSet& set,
                                                    std::size_t index, int step, bool unsolved);

/// The next or previous playable level. The bundled sets follow one another.
[[nodiscard]] std::optional<LevelInSet> level_beside(Store& store, const LevelInSet& here,
                                                     int step);
/// The nearest other level of the set that has no solution, going round the end.
[[nodiscard]] std::optional<LevelInSet> unsolved_beside(Store& store, const LevelInSet& here,
                                                        int step);

/// Where `set` was left, or else its first playable level. Throws Error if it has none.
[[nodiscard]] LevelInSet resumed_level(Store& store, const std::shared_ptr<const LevelSet>& set);
/// Where play was left; for a newcomer, the tutorial.
[[nodiscard]] LevelInSet resumed_level(Store& store);

} // namespace sokotty::inline app
