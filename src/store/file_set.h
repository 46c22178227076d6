// A file, folder or archive that is played where it lies.
//
// Parsing a large one takes longer than all the rest of a start. So the level in play is kept with
// the progress, and while the bytes stay the same they are parsed only once another is wanted.
#pragma once
#include "sources/unpack.h"
#include "store/level_set.h"
#include "store/texts.h"

namespace sokotty {

/// Reads all the bytes now. Throws Error if there is no level or the source is unusable.
[[nodiscard]] std::shared_ptr<const LevelSet> file_set(const std::string& path, Texts texts);

/// The levels of `files`, with a title made from `path` if they name none.
[[nodiscard]] Collection titled_collection(const std::vector<SourceFile>& files,
                                           const std::string& path);

/// The id under which Library::open() finds the file, folder or archive at `path` again.
[[nodiscard]] std::string file_set_id(const std::string& path);
/// The reverse; nothing for a set of the library.
[[nodiscard]] std::optional<std::string> path_in_id(const std::string& id);

} // namespace sokotty
