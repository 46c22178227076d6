#include "search/solver/puzzle.h"

#include <map>

namespace sokotty::solver {

Puzzle::Puzzle(const Position& start)
    : start_(start), board_(start.board()), goal_tags_(board_, none), start_tags_(board_, none),
      ring_(ring_offsets(static_cast<int>(board_.next(Square{0}, Direction::down)))) {
    std::multimap<Tag, Square> free_goals;
    for (const Square goal : board_.goals()) {
        const Tag tag = board_.is_numbered() ? board_.goal_tag(goal) : untagged;
        goal_tags_[goal] = tag;
        free_goals.emplace(tag, goal);
    }
    for (std::size_t box = 0; box < start.boxes().size(); ++box) {
        const Tag tag = board_.is_numbered() ? board_.box_tag(box) : untagged;
        tags_.push_back(tag);
        start_tags_[start.boxes()[box]] = tag;
        goals_.push_back(free_goals.extract(free_goals.lower_bound(tag)).mapped());
    }
    for (std::size_t side = 0; side < all_directions.size(); ++side) {
        const int offset = ring_[2 * side];
        push_.box[side] = -offset;
        push_.room[side] = offset;
        pull_.box[side] = offset;
        pull_.room[side] = 2 * offset;
    }
}

} // namespace sokotty::solver
