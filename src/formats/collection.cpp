#include "formats/collection.h"

#include "core/error.h"

namespace sokotty::inline formats {

Position start_of(const Level& level, bool numbered) {
    if (!level.problem.empty())
        throw Error(level.problem);
    const BoardOrProblem built = Board::build(level.rows, numbered ? level.numbering : Numbering{});
    if (!built.board)
        throw Error(built.problem);
    return Position(built.board);
}

} // namespace sokotty::inline formats
