#include "formats/unique.h"

#include "core/orientation.h"

#include <algorithm>
#include <unordered_set>

namespace sokotty::inline formats {
namespace {

/// The board with the number on each box and goal, which canonical_text() leaves out.
std::string numbered_text(const Board& board) {
    std::vector<std::string> forms;
    for (const Orientation orientation : all_orientations) {
        std::string& form = forms.emplace_back(canonical_text(board, orientation));
        for (const Plot& plot : orientation.apply(board.plan())) {
            if (plot.ground == Ground::floor && (plot.goal || plot.piece == Piece::box))
                form += std::to_string(plot.box_tag) + ',' + std::to_string(plot.goal_tag) + ' ';
        }
    }
    return *std::min_element(forms.begin(), forms.end());
}

std::string identity(const Level& level) {
    if (const auto board = Board::build(level.rows, level.numbering).board)
        return board->is_numbered() ? numbered_text(*board)
                                    : canonical_text_in_any_orientation(*board);
    std::string text = level.problem;
    for (const std::string& row : level.rows)
        text += '|' + row;
    return text;
}

} // namespace

std::size_t drop_repeats(Collection& collection) {
    std::unordered_set<std::string> seen;
    std::vector<Level> kept;
    for (Level& level : collection.levels) {
        if (seen.insert(identity(level)).second)
            kept.push_back(std::move(level));
    }
    const std::size_t dropped = collection.levels.size() - kept.size();
    collection.levels = std::move(kept);
    return dropped;
}

} // namespace sokotty::inline formats
