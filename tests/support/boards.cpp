#include "support/boards.h"

#include "core/error.h"
#include "core/replay.h"

namespace sokotty::test {

Position position_from(const Rows& rows, const Numbering& numbering) {
    const BoardOrProblem built = Board::build(rows, numbering);
    if (!built.board)
        throw Error(built.problem);
    return Position(built.board);
}

Position after(const Position& start, std::string_view lurd) {
    const Replay played = replay(start, parse_lurd(lurd).value());
    if (played.error)
        throw Error(*played.error);
    return played.end;
}

} // namespace sokotty::test
