// The chosen item of a list or grid, and the part of it that is in view.
#pragma once
#include <cstddef>
#include <cstdint>

namespace sokotty::inline screens::inline kit {

enum class ListMove : std::uint8_t { left, right, up, down, page_up, page_down, first, last };

class ListCursor {
public:
    /// Call it when drawing, and whenever the number of items changes.
    void shape(std::size_t items, int rows_in_view, int columns = 1);

    void move(ListMove way);
    void choose(std::size_t item);

    /// 0 in an empty list.
    [[nodiscard]] std::size_t chosen() const { return chosen_; }
    [[nodiscard]] std::size_t first_shown() const { return top_row_ * columns_; }
    /// One past the last.
    [[nodiscard]] std::size_t end_shown() const;

private:
    void keep_in_view();

    std::size_t items_ = 0;
    std::size_t rows_ = 1;
    std::size_t columns_ = 1;
    std::size_t chosen_ = 0;
    std::size_t top_row_ = 0;
};

} // namespace sokotty::inline screens::inline kit
