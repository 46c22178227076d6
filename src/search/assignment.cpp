#include "search/assignment.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sokotty::inline search {
namespace {

constexpr int endless = INT32_MAX / 2;

} // namespace

Assignment::Assignment(std::size_t size, std::pmr::memory_resource* memory)
    : size_(size), costs_(size * size, memory), potentials_(size), column_of_(size, none),
      row_of_(size, none), via_(size), detours_(memory) {}

std::span<int> Assignment::change_row(std::size_t row) {
    if (column_of_[row] != none)
        row_of_[std::exchange(column_of_[row], none)] = none;
    return std::span(costs_).subspan(row * size_, size_);
}

void Assignment::solve() {
    has_detours_ = false;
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
    work_ += 2 + unsettled_.size() / 2;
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

void Assignment::list_detours() {
    work_ += size_ * size_ / 4;
    const std::size_t width = lanes_in(size_);
    detours_.resize(size_ * width);
    for (std::size_t left = 0; left < size_; ++left) {
        const std::size_t row = row_of_[left];
        const int now = reduced(row, left);
        for (std::size_t taken = 0; taken < size_; ++taken)
            detours_[taken * width + left / lane_size][left % lane_size] =
                reduced(row, taken) - now;
    }
    has_detours_ = true;
}

// The row that is turned out takes another column, and so on until one takes the column left free.
// Many columns are equally near, so each pass settles all the nearest.
void Assignment::costs_of_others(std::size_t row, std::vector<int>& costs) {
    if (!has_detours_)
        list_detours();
    const std::size_t freed = column_of_[row];
    const std::size_t width = lanes_in(size_);
    const auto distance = [&](std::size_t column) -> int& {
        return lanes_[column / lane_size][column % lane_size];
    };
    start_paths();
    Lane unreached;
    unreached.fill(endless);
    lanes_.assign(width, unreached);
    distance(freed) = 0;
    for (int least = 0; !unsettled_.empty();) {
        work_ += 2 + unsettled_.size() / 2;
        std::size_t kept = 0;
        for (const std::size_t column : unsettled_) {
            if (distance(column) != least) {
                unsettled_[kept++] = column;
                continue;
            }
            for (std::size_t lane = 0; lane < width; ++lane)
                lanes_[lane] = shortened(lanes_[lane], detours_[column * width + lane], least);
        }
        unsettled_.resize(kept);
        least = endless;
        for (const std::size_t column : unsettled_)
            least = std::min(least, distance(column));
    }
    work_ += size_ * (1 + width / 2);
    costs.resize(size_);
    for (std::size_t column = 0; column < size_; ++column)
        costs[column] = total_ - reduced(row, freed) + distance(column) - potentials_[column];
}

} // namespace sokotty::inline search
