// The undo tree as a player wants to see it: only the start, forks, ends, bookmarks, solutions and
// the present. Lines run down, and each branch has a column.
#pragma once
#include "store/play/open_level.h"

namespace sokotty::inline app {

class TreeMap {
public:
    explicit TreeMap(const OpenLevel& record);

    struct Stop {
        NodeId node = NodeId::root;
        Score score;
        std::size_t finished_boxes = 0;
        bool is_solved = false;
        std::string bookmarks;
        Point place;
        std::size_t parent = 0; ///< The start is its own.
        std::vector<std::size_t> children = {};
    };
    /// The start comes first.
    [[nodiscard]] const std::vector<Stop>& stops() const { return stops_; }
    [[nodiscard]] std::size_t branches() const;

    /// The start's, if `node` has none.
    [[nodiscard]] std::size_t stop_of(NodeId node) const;
    /// `stop` itself if there is none that way.
    [[nodiscard]] std::size_t neighbour(std::size_t stop, Direction direction) const;

private:
    std::vector<Stop> stops_;
};

} // namespace sokotty::inline app
