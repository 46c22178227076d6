#include "search/solver/target_distances.h"

#include <algorithm>

namespace sokotty::solver {
namespace {

constexpr std::size_t largest_table = 1'000'000;

} // namespace

TargetDistances::TargetDistances(const Puzzle& puzzle, Meter& meter, Way way,
                                 std::span<const Square> targets)
    : puzzle_(puzzle), meter_(meter), nearest_(&meter), table_(&meter), shares_(targets.size()) {
    const std::size_t squares = puzzle.board().square_count();
    meter.work(8 * squares);
    const LoneBox lone(puzzle.board());
    nearest_ = distances_to(puzzle, meter, way, lone, targets);
    if (squares * targets.size() > largest_table)
        return;
    claims_.resize(targets.size());
    table_.resize(squares * targets.size());
    for (std::size_t target = 0; target < targets.size(); ++target) {
        const Metered<Distance> column =
            distances_to(puzzle, meter, way, lone, targets.subspan(target, 1));
        for (std::size_t square = 0; square < squares; ++square)
            table_[square * targets.size() + target] = column[square];
    }
}

Distance TargetDistances::to_nearest(std::size_t box, Square square) const {
    if (!puzzle_.board().is_numbered() || claims_.empty())
        return nearest_[index(square)];
    Distance least = too_far;
    for (std::size_t target = 0; target < claims_.size(); ++target)
        least = std::min(least, between(box, square, target));
    return least;
}

void TargetDistances::survey(const Layout& layout) {
    meter_.work(shares_.size() * (2 + claims_.size()) / 2);
    std::fill(claims_.begin(), claims_.end(), Claim{});
    total_ = 0;
    for (std::size_t box = 0; box < shares_.size(); ++box) {
        const Square square = layout.boxes()[box];
        shares_[box] = to_nearest(box, square);
        total_ += shares_[box];
        for (std::size_t target = 0; target < claims_.size(); ++target) {
            const Distance distance = between(box, square, target);
            Claim& claim = claims_[target];
            claim.box = distance < claim.nearest ? box : claim.box;
            claim.second = std::min(claim.second, std::max(claim.nearest, distance));
            claim.nearest = std::min(claim.nearest, distance);
        }
    }
}

std::uint32_t TargetDistances::estimate(std::size_t box, Square to) const {
    meter_.work(2 + claims_.size() / 2);
    std::uint32_t sum = total_ - shares_[box] + to_nearest(box, to);
    for (std::size_t target = 0; target < claims_.size(); ++target) {
        const Claim& claim = claims_[target];
        sum += std::min(claim.box == box ? claim.second : claim.nearest, between(box, to, target));
    }
    return sum;
}

} // namespace sokotty::solver
