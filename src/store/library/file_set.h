// A file, folder or archive that is played where it lies.
#pragma once
#include "sources/unpack.h"
#include "store/library/level_set.h"

namespace sokotty::inline store {

/// Throws Error if there is no level or the source is unusable.
[[nodiscard]] std::shared_ptr<const LevelSet> file_set(const std::string& path,
                                                       const std::stop_token& stop = {});

/// The levels of `files`, with a title made from `path` if they name none.
[[nodiscard]] Collection titled_collection(const std::vector<SourceFile>& files,
                                           const std::string& path,
                                           const std::stop_token& stop = {});

/// The id under which Library::open() finds the file, folder or archive at `path` again.
[[nodiscard]] std::string file_set_id(const std::string& path);
/// The reverse; nothing for a set of the library.
[[nodiscard]] std::optional<std::string> path_in_id(const std::string& id);

} // namespace sokotty::inline store
