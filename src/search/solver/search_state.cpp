#include "search/solver/search_state.h"

#include <algorithm>

namespace sokotty::solver {

SearchState::SearchState(const Puzzle& puzzle) : puzzle_(puzzle), contents_(puzzle.board(), wall) {
    for (const Square square : puzzle.board().floor())
        contents_[square] = vacant;
    use_boxes(puzzle.tags());
}

void SearchState::use_boxes(std::span<const Tag> tags) {
    for (const Square square : boxes_)
        if (is_present(square))
            contents_[square] = vacant;
    tags_.assign(tags.begin(), tags.end());
    boxes_.assign(tags.size(), Square{});
    key_ = 0;
    for (const Tag tag : tags)
        key_ += key_of(Square{}, tag);
}

void SearchState::load(std::span<const Square> boxes, Square player) {
    for (const Square square : boxes_)
        if (is_present(square))
            contents_[square] = vacant;
    key_ = 0;
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        boxes_[box] = boxes[box];
        key_ += key_of(boxes[box], tags_[box]);
        if (is_present(boxes[box]))
            contents_[boxes[box]] = first_box + static_cast<Occupant>(box);
    }
    player_ = player;
}

bool SearchState::is_complete() const {
    return boxes_.size() == puzzle_.box_count() &&
           std::all_of(boxes_.begin(), boxes_.end(), is_present);
}

bool SearchState::is_finished(Way way) const {
    for (std::size_t box = 0; box < boxes_.size(); ++box)
        if (is_present(boxes_[box]) && !puzzle_.accepts(way, boxes_[box], tags_[box]))
            return false;
    return true;
}

} // namespace sokotty::solver
