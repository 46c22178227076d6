#include "search/solver/guided/hotspots.h"

#include <algorithm>
#include <bit>

namespace sokotty::solver {
namespace {

constexpr std::size_t most_work = 400'000;

} // namespace

Hotspots::Hotspots(const Puzzle& puzzle, Meter& meter, const TargetReach& reach)
    : meter_(meter), numbers_(puzzle.board(), unlisted), blockers_(&meter) {
    std::vector<Square> squares = puzzle.board().floor();
    std::erase_if(squares, [&](Square square) {
        return !reach.is_live(square) || puzzle.is_target(Way::forward, square);
    });
    if (squares.size() * puzzle.board().square_count() > most_work)
        return;
    words_ = squares.size() / word_bits + 1;
    blockers_.resize(squares.size() * words_);
    blocking_.resize(words_);
    harmless_.resize(words_);
    for (std::uint32_t blocker = 0; blocker < squares.size(); ++blocker) {
        numbers_[squares[blocker]] = blocker;
        const TargetReach narrowed(puzzle, meter, Way::forward, puzzle.targets(Way::forward),
                                   {&squares[blocker], 1});
        for (std::size_t other = 0; other < squares.size(); ++other)
            if (other != blocker && narrowed.from(squares[other]) != reach.from(squares[other]))
                blockers_[other * words_ + blocker / word_bits] |= Word{1} << (blocker % word_bits);
    }
}

int Hotspots::pick_up(const SearchState& state, Square box) {
    meter_.work(state.boxes().size());
    std::fill(blocking_.begin(), blocking_.end(), 0);
    std::fill(harmless_.begin(), harmless_.end(), 0);
    for (const Square other : state.boxes()) {
        const std::uint32_t number = numbers_[other];
        if (other == box || number == unlisted)
            continue;
        harmless_[number / word_bits] |= Word{1} << (number % word_bits);
        for (std::size_t word = 0; word < words_; ++word)
            blocking_[word] |= blockers_[number * words_ + word];
    }
    int count = 0;
    for (std::size_t word = 0; word < words_; ++word) {
        count += std::popcount(harmless_[word] & blocking_[word]);
        harmless_[word] &= ~blocking_[word];
    }
    return count;
}

int Hotspots::added_by(Square square) const {
    const std::uint32_t number = numbers_[square];
    if (number == unlisted)
        return 0;
    int count = static_cast<int>((blocking_[number / word_bits] >> (number % word_bits)) & 1U);
    for (std::size_t word = 0; word < words_; ++word)
        for (Word set = blockers_[number * words_ + word] & harmless_[word]; set != 0;
             set &= set - 1)
            ++count;
    return count;
}

} // namespace sokotty::solver
