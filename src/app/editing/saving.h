// Where levels are edited from, and saved to: a file, or "My levels" in the library.
#pragma once
#include "app/editing/draft.h"
#include "store/library/level_set.h"
#include "store/store.h"

namespace sokotty::inline app {} // namespace sokotty::inline app

namespace sokotty::editing {

/// A new level in "My levels", or in the file at `path`, which need not exist.
[[nodiscard]] Source new_in_library();
[[nodiscard]] Source new_in_file(const std::string& path);

/// A level of a file, counted from 0. One past the last is a new one. Throws Error.
[[nodiscard]] Source source_in_file(const std::string& path, std::size_t index);

/// The level itself if `set` is a file or "My levels", and else a copy.
[[nodiscard]] Source source_in(const LevelSet& set, std::size_t index);
[[nodiscard]] Source copy_of(const LevelSet& set, std::size_t index);

/// The id of the set that holds a saved level.
[[nodiscard]] std::string set_id_of(const Source& source);

/// All levels where `source` lies, as they are now. Throws Error.
[[nodiscard]] std::vector<Level> levels_beside(const Source& source, Store& store);

/// Where the level of `source` stands among `levels`. Nothing if it has been changed or removed.
[[nodiscard]] std::optional<std::size_t> find_unchanged(const Source& source,
                                                        const std::vector<Level>& levels);

struct Saved {
    Source source;
    bool became_utf8 = false; ///< See SavedLevel.
};

/// Puts `level` on the disk in the place of `target`, or at the end if that has no index. Throws
/// Error, and changes nothing, if it cannot or the target's level is no longer there unchanged.
[[nodiscard]] Saved save(const Level& level, Source target, Store& store);

} // namespace sokotty::editing
