// The cheapest way to give each row of a square table a column of its own (the Hungarian method).
// It keeps its potentials, so a change to one row costs one shortest path and not a fresh start.
#pragma once
#include "search/solver/meter.h"

#include <span>

namespace sokotty::solver {

class Assignment {
public:
    Assignment(Meter& meter, std::size_t size);

    /// Takes the row out of the assignment, so that its costs can be set. Call `solve` after.
    [[nodiscard]] std::span<int> change_row(std::size_t row);
    void solve();

    /// For each column, the least cost of all the other rows if `row` takes that column.
    void costs_of_others(std::size_t row, std::vector<int>& costs);

private:
    static constexpr std::size_t none = SIZE_MAX;

    [[nodiscard]] int reduced(std::size_t row, std::size_t column) const {
        return costs_[row * size_ + column] - potentials_[column];
    }
    void augment(std::size_t row);
    void start_paths();
    std::size_t settle_nearest();

    Meter& meter_;
    std::size_t size_;
    Metered<int> costs_;
    std::vector<int> potentials_; ///< Of the columns.
    std::vector<std::size_t> column_of_;
    std::vector<std::size_t> row_of_;
    int total_ = 0;

    // Dijkstra's algorithm over the columns.
    std::vector<int> distances_;
    std::vector<std::size_t> via_;
    std::vector<std::size_t> unsettled_;
};

} // namespace sokotty::solver
