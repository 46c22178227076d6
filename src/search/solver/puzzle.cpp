#include "search/solver/puzzle.h"

#include <map>
#include <queue>

namespace sokotty::solver {

Puzzle::Puzzle(const Position& start)
    : start_(start), board_(start.board()), goal_tags_(board_, none), start_tags_(board_, none),
      ring_(ring_offsets(static_cast<int>(board_.next(Square{0}, Direction::down)))) {
    std::map<Tag, std::queue<Square>> free_goals;
    for (const Square goal : board_.goals()) {
        const Tag tag = board_.is_numbered() ? board_.goal_tag(goal) : untagged;
        goal_tags_[goal] = tag;
        free_goals[tag].push(goal);
    }
    for (std::size_t box = 0; box < start.boxes().size(); ++box) {
        const Tag tag = board_.is_numbered() ? board_.box_tag(box) : untagged;
        tags_.push_back(tag);
        start_tags_[start.boxes()[box]] = tag;
        goals_.push_back(free_goals[tag].front());
        free_goals[tag].pop();
    }
}

} // namespace sokotty::solver
