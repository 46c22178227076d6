// The order in which a newcomer meets the bundled levels: chapters that mix the sets.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokotty::inline store {

/// A level on the path.
struct PathStop {
    std::string set_id;    ///< For Library::open().
    std::size_t index = 0; ///< In its set, counted from 0.

    friend bool operator==(const PathStop&, const PathStop&) = default;
};

struct Chapter {
    std::string title;
    std::vector<PathStop> stops; ///< Never empty.
};

/// Both are counted from 0.
struct PathPlace {
    std::size_t chapter = 0;
    std::size_t stop = 0;

    friend bool operator==(PathPlace, PathPlace) = default;
};

class LevelPath {
public:
    /// Blank lines part the chapters. Each is its title, and then a line such as "first-steps 3"
    /// for each level. Throws Error for any other line, a chapter without levels, or a repeat.
    explicit LevelPath(std::string_view text);

    [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }

    /// These three give nothing for a level that is not on the path.
    [[nodiscard]] std::optional<PathPlace> place_of(const PathStop& stop) const;
    /// Its neighbours, also in another chapter. Nothing beyond the path's ends.
    [[nodiscard]] std::optional<PathStop> after(const PathStop& stop) const;
    [[nodiscard]] std::optional<PathStop> before(const PathStop& stop) const;

private:
    std::vector<Chapter> chapters_;
};

/// levels/path.txt. Every bundled level stands on it once, and its first chapter is the tutorial.
/// A host may offer fewer sets, and then Library::open() gives null for the others.
[[nodiscard]] const LevelPath& campaign_path();

} // namespace sokotty::inline store
