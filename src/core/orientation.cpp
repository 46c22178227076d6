#include "core/orientation.h"

#include <algorithm>

namespace sokotty {

Extent Orientation::apply(Extent extent) const {
    return quarter_turns % 2 == 0 ? extent : Extent{extent.height, extent.width};
}

Point Orientation::apply(Point point, Extent extent) const {
    if (mirrored)
        point.col = extent.width - 1 - point.col;
    for (int turn = 0; turn < quarter_turns; ++turn) {
        point = {extent.height - 1 - point.row, point.col};
        std::swap(extent.width, extent.height);
    }
    return point;
}

Direction Orientation::apply(Direction direction) const {
    if (mirrored && (direction == Direction::left || direction == Direction::right))
        direction = opposite(direction);
    return all_directions[(index(direction) + static_cast<std::size_t>(quarter_turns)) % 4];
}

Moves Orientation::apply(Moves moves) const {
    for (Move& move : moves)
        move.direction = apply(move.direction);
    return moves;
}

std::string canonical_text(const Board& board, Orientation orientation) {
    Point low{max_board_side, max_board_side};
    Point high;
    for (const Square square : board.floor()) {
        const Point point = board.point(square);
        low = {std::min(low.col, point.col), std::min(low.row, point.row)};
        high = {std::max(high.col, point.col), std::max(high.row, point.row)};
    }
    Grid<char> cropped({high.col - low.col + 1, high.row - low.row + 1}, '#');
    for (const Square square : board.floor()) {
        const Point point = board.point(square);
        cropped[{point.col - low.col, point.row - low.row}] =
            standard_character(board.plan()[point]);
    }
    const Grid<char> turned = orientation.apply(cropped);
    std::string text;
    for_each_point(turned.extent(), [&](Point point) {
        text += turned[point];
        if (point.col + 1 == turned.width())
            text += '\n';
    });
    return text;
}

std::string canonical_text_in_any_orientation(const Board& board) {
    std::string lowest = canonical_text(board);
    for (const Orientation orientation : all_orientations)
        lowest = std::min(lowest, canonical_text(board, orientation));
    return lowest;
}

} // namespace sokotty
