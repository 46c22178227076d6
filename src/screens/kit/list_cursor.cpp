#include "screens/kit/list_cursor.h"

#include <algorithm>

namespace sokotty::inline screens::inline kit {

void ListCursor::shape(std::size_t items, int rows_in_view, int columns) {
    items_ = items;
    rows_ = static_cast<std::size_t>(std::max(rows_in_view, 1));
    columns_ = static_cast<std::size_t>(std::max(columns, 1));
    choose(chosen_);
}

void ListCursor::move(ListMove way) {
    const auto back = [&](std::size_t by) { choose(chosen_ - std::min(by, chosen_)); };
    switch (way) {
    case ListMove::left: return back(1);
    case ListMove::right: return choose(chosen_ + 1);
    case ListMove::up: return back(chosen_ >= columns_ ? columns_ : 0);
    case ListMove::down: return choose(chosen_ + columns_);
    case ListMove::page_up: return back(rows_ * columns_);
    case ListMove::page_down: return choose(chosen_ + rows_ * columns_);
    case ListMove::first: return choose(0);
    case ListMove::last: return choose(items_);
    }
}

void ListCursor::choose(std::size_t item) {
    chosen_ = items_ == 0 ? 0 : std::min(item, items_ - 1);
    keep_in_view();
}

std::size_t ListCursor::end_shown() const {
    return std::min(items_, (top_row_ + rows_) * columns_);
}

void ListCursor::keep_in_view() {
    const std::size_t row = chosen_ / columns_;
    const std::size_t all_rows = (items_ + columns_ - 1) / columns_;
    top_row_ = std::min(top_row_, all_rows - std::min(all_rows, rows_));
    top_row_ = std::clamp(top_row_, row + 1 - std::min(row + 1, rows_), row);
}

} // namespace sokotty::inline screens::inline kit
