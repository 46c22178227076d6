#include "search/solver/assignment.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sokotty::solver {
namespace {

constexpr int endless = INT32_MAX / 2;

} // namespace

Assignment::Assignment(Meter& meter, std::size_t size)
    : meter_(meter), size_(size), costs_(size * size, &meter), potentials_(size),
      column_of_(size, none), row_of_(size, none), via_(size) {}

std::span<int> Assignment::change_row(std::size_t row) {
    if (column_of_[row] != none)
        row_of_[std::exchange(column_of_[row], none)] = none;
    return std::span(costs_).subspan(row * size_, size_);
}

void Assignment::solve() {
    for (std::size_t row = 0; row < size_; ++row)
        if (column_of_[row] == none)
            augment(row);
    // Potentials only ever fall, and only their differences matter.
    const int highest = *std::max_element(potentials_.begin(), potentials_.end());
    total_ = 0;
    for (std::size_t column = 0; column < size_; ++column) {
        potentials_[column] -= highest;
        total_ += costs_[row_of_[column] * size_ + column];
    }
}

void Assignment::start_paths() {
    distances_.assign(size_, endless);
    unsettled_.resize(size_);
    std::iota(unsettled_.begin(), unsettled_.end(), std::size_t{0});
}

std::size_t Assignment::settle_nearest() {
    meter_.work(2 + unsettled_.size() / 2);
    std::size_t nearest = 0;
    int least = INT32_MAX;
    for (std::size_t place = 0; place < unsettled_.size(); ++place) {
        const int distance = distances_[unsettled_[place]];
        nearest = distance < least ? place : nearest;
        least = std::min(least, distance);
    }
    const std::size_t column = std::exchange(unsettled_[nearest], unsettled_.back());
    unsettled_.pop_back();
    return column;
}

void Assignment::augment(std::size_t row) {
    start_paths();
    std::size_t column = none;
    for (std::size_t asking = row; asking != none; asking = row_of_[column]) {
        const int base = column == none ? 0 : distances_[column] - reduced(asking, column);
        for (const std::size_t other : unsettled_) {
            const int distance = base + reduced(asking, other);
            via_[other] = distance < distances_[other] ? asking : via_[other];
            distances_[other] = std::min(distances_[other], distance);
        }
        column = settle_nearest();
    }
    for (std::size_t other = 0; other < size_; ++other)
        potentials_[other] += std::min(distances_[other] - distances_[column], 0);
    while (column != none) {
        row_of_[column] = via_[column];
        column = std::exchange(column_of_[via_[column]], column);
    }
}

// The row that is turned out takes another column, and so on until one takes the column left free.
void Assignment::costs_of_others(std::size_t row, std::vector<int>& costs) {
    const std::size_t freed = column_of_[row];
    start_paths();
    distances_[freed] = 0;
    while (!unsettled_.empty()) {
        const std::size_t column = settle_nearest();
        for (const std::size_t other : unsettled_) {
            const int detour = reduced(row_of_[other], column) - reduced(row_of_[other], other);
            distances_[other] = std::min(distances_[other], distances_[column] + detour);
        }
    }
    costs.resize(size_);
    for (std::size_t column = 0; column < size_; ++column)
        costs[column] = total_ - reduced(row, freed) + distances_[column] - potentials_[column];
}

} // namespace sokotty::solver
