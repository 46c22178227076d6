// A level in the making, and where it came from.
#pragma once
#include "app/editing/drawing.h"
#include "formats/collection.h"

namespace sokotty::editing {

/// These numbers are stored.
enum class Storage : std::uint8_t {
    none = 0, ///< A new level, or a copy: saving it replaces nothing.
    file = 1,
    library = 2, ///< "My levels".
};

struct DraftSource {
    Storage storage = Storage::none;
    std::string location;             ///< The id of a set; for a file, its whole path.
    std::string name;                 ///< Of that set or file, for messages.
    std::optional<std::size_t> index; ///< Nothing for a level that is not there yet.
    Level level;                      ///< As it stood there when last read.

    friend bool operator==(const DraftSource&, const DraftSource&) = default;
};

struct Draft {
    DraftSource source;
    Plan plan;
    Caption caption;
    std::vector<Recording> solutions;

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// `level` as the editor takes it up. It may be one that cannot be played.
[[nodiscard]] Draft draft_of(Level level, DraftSource source);
[[nodiscard]] Draft draft_of(const DraftSource& source);

/// "pack.sok, level 3", "copy of Tutorial, level 1" or "new level".
[[nodiscard]] std::string describe(const DraftSource& source);

[[nodiscard]] std::string pack_draft(const Draft& draft);
/// Nothing if the text is no packed draft.
[[nodiscard]] std::optional<Draft> unpack_draft(std::string_view packed);

} // namespace sokotty::editing
