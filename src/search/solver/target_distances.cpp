#include "search/solver/target_distances.h"

#include <algorithm>
#include <utility>

namespace sokotty::solver {
namespace {

constexpr std::size_t largest_table = 2'000'000;
constexpr std::size_t largest_assignment = 120;

} // namespace

TargetDistances::TargetDistances(const Puzzle& puzzle, Meter& meter, Way way,
                                 std::span<const Square> targets)
    : puzzle_(puzzle), meter_(meter), table_(&meter), boxes_(targets.size()) {
    const std::size_t squares = puzzle.board().square_count();
    meter.work(8 * squares);
    const LoneBox lone(puzzle.board());
    if (squares * targets.size() > largest_table || targets.size() > largest_assignment) {
        table_ = distances_to(puzzle, meter, way, lone, targets);
        return;
    }
    assignment_.emplace(targets.size(), &meter);
    table_.resize(squares * targets.size());
    for (std::size_t target = 0; target < targets.size(); ++target) {
        const Metered<Distance> column =
            distances_to(puzzle, meter, way, lone, targets.subspan(target, 1));
        for (std::size_t square = 0; square < squares; ++square)
            table_[square * targets.size() + target] = column[square];
    }
}

std::span<const Distance> TargetDistances::row(std::size_t box, Square square) {
    const std::size_t count = boxes_.size();
    meter_.work(2 + count / 3);
    const std::span<const Distance> plain = std::span(table_).subspan(index(square) * count, count);
    if (!puzzle_.board().is_numbered())
        return plain;
    tagged_row_.resize(count);
    for (std::size_t target = 0; target < count; ++target)
        tagged_row_[target] =
            puzzle_.tags()[target] == puzzle_.tags()[box] ? plain[target] : too_far;
    return tagged_row_;
}

void TargetDistances::survey(const SearchState& state) {
    meter_.work(2 * boxes_.size());
    asked_box_.reset();
    nearest_total_ = 0;
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
        const Square square = state.boxes()[box];
        const bool has_moved = std::exchange(boxes_[box], square) != square;
        if (!assignment_) {
            nearest_total_ = std::min(nearest_total_ + table_[index(square)], INT32_MAX / 2);
        } else if (has_moved) {
            const std::span<const Distance> distances = row(box, square);
            std::copy(distances.begin(), distances.end(), assignment_->change_row(box).begin());
        }
    }
    if (assignment_) {
        assignment_->solve();
        meter_.work(assignment_->take_work());
    }
}

int TargetDistances::estimate(std::size_t box, Square to) {
    if (!assignment_)
        return nearest_total_ - table_[index(boxes_[box])] + table_[index(to)];
    if (std::exchange(asked_box_, box) != box) {
        assignment_->costs_of_others(box, costs_of_others_);
        meter_.work(assignment_->take_work());
    }
    const std::span<const Distance> distances = row(box, to);
    int least = INT32_MAX;
    for (std::size_t target = 0; target < distances.size(); ++target)
        least = std::min(least, distances[target] + costs_of_others_[target]);
    return least;
}

} // namespace sokotty::solver
