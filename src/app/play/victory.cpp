#include "app/play/victory.h"

#include "core/words.h"

#include <fmt/format.h>

namespace sokotty::inline app {
namespace {

std::string against(int count, int best) {
    if (count == best)
        return "as your best";
    return count < best ? fmt::format("{} fewer", best - count) : fmt::format("best {}", best);
}

} // namespace

std::string Victory::sentence() const {
    const std::string moves = counted(score.moves, "move");
    const std::string pushes = counted(score.pushes, "push", "pushes");
    if (helped)
        return fmt::format("{} and {}, with help.", moves, pushes);
    if (!records_before)
        return fmt::format("Well done: {} and {}.", moves, pushes);
    return fmt::format("{}, {}; {}, {}.", moves,
                       against(score.moves, records_before->by_moves.moves), pushes,
                       against(score.pushes, records_before->by_pushes.pushes));
}

} // namespace sokotty::inline app
