// Following the path through the bundled levels. Where a host offers only some of them there is no
// path, and each collection goes by its own numbers.
#pragma once
#include "app/play/level_order.h"
#include "store/library/level_path.h"

#include <span>

namespace sokotty::inline app {

[[nodiscard]] std::span<const Chapter> chapters_in(const Library& library);
[[nodiscard]] std::optional<PathPlace> place_on_path(const Library& library,
                                                     const LevelInSet& level);
[[nodiscard]] LevelInSet level_at(Library& library, PathPlace place);

/// A chapter's levels, to list and count; they are played in their own sets, through level_at().
/// For a chapter that is one whole set, it is that set.
[[nodiscard]] std::shared_ptr<const LevelSet> chapter_set(Library& library, std::size_t chapter);

/// Where a solved level leads: along the path; off it, through the set and round to what is still
/// unsolved; and from the last generated level back to the path.
[[nodiscard]] std::optional<LevelInSet> level_after(Store& store, const LevelInSet& here);

/// Remembers that the player came to this level along the path, if it is on it.
void note_on_path(Store& store, const LevelInSet& level);
[[nodiscard]] bool came_by_path(Store& store, const LevelInSet& level);

} // namespace sokotty::inline app
