// Where levels are edited from, and saved to: a file, or "My levels" in the library.
#pragma once
#include "app/editing/draft.h"
#include "store/library/level_set.h"
#include "store/store.h"

namespace sokotty::inline app {} // namespace sokotty::inline app

namespace sokotty::editing {

/// A new level in "My levels", or in the file at `path`, which need not exist.
[[nodiscard]] DraftSource new_in_library();
[[nodiscard]] DraftSource new_in_file(const std::string& path);

/// A level of a file, counted from 0. One past the last is a new one. Throws Error.
[[nodiscard]] DraftSource source_in_file(const std::string& path, std::size_t index);

/// The level itself if `set` is a file or "My levels", and else a copy.
[[nodiscard]] DraftSource source_in(const LevelSet& set, std::size_t index);
[[nodiscard]] DraftSource copy_of(const LevelSet& set, std::size_t index);

/// The id of the set that holds a saved level.
[[nodiscard]] std::string set_id_of(const DraftSource& source);

/// The set in which `source` lies, as it is now; null if there is none yet. Throws Error.
[[nodiscard]] std::shared_ptr<const LevelSet> set_around(const DraftSource& source, Store& store,
                                                         const std::stop_token& stop);

/// Where the level of `source` stands now. Nothing if it has been changed or removed.
[[nodiscard]] std::optional<std::size_t> find_unchanged(const DraftSource& source, Store& store,
                                                        const std::stop_token& stop = {});

struct Saved {
    DraftSource source;
    bool became_utf8 = false; ///< See SavedLevel.
};

/// Puts `level` on the disk in the place of `target`, or at the end if that has no index. Throws
/// Error, and changes nothing, if it cannot or the target's level is no longer there unchanged.
[[nodiscard]] Saved save(const Level& level, DraftSource target, Store& store,
                         const std::stop_token& stop = {});

} // namespace sokotty::editing
