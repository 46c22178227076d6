// One layer of an archive or of compression, read in memory by libarchive.
#pragma once
#include "sources/unpack.h"

#include <functional>

namespace sokotty::inline sources {

/// Gives each file in `packed` to `take`; a merely compressed one keeps the name of `packed`. False
/// if it is no archive. `count` is told of each entry and its bytes as they come, and may throw.
bool read_archive(const SourceFile& packed,
                  const std::function<void(std::size_t files, std::size_t bytes)>& count,
                  const std::function<void(SourceFile)>& take);

/// By the name of one file or folder.
[[nodiscard]] bool is_hidden(std::string_view name);

} // namespace sokotty::inline sources
