// The browser's list of collections, each with its progress.
#pragma once
#include "screens/kit/list_cursor.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline browser {

class CollectionPane {
public:
    /// Keeps the filter, and the chosen collection if it is still there.
    void fill(std::vector<CollectionInfo> all);

    [[nodiscard]] const std::string& filter() const { return filter_; }
    void set_filter(std::string text);

    /// Null if none passes the filter.
    [[nodiscard]] const CollectionInfo* chosen() const;
    /// Drops the filter if it hides that collection.
    void choose(const std::string& id);
    void move(ListMove way) { cursor_.move(way); }

    /// What it would like, frame included.
    [[nodiscard]] int width() const { return width_; }
    /// A click on a collection chooses it and calls `on_click`.
    void draw(Canvas& canvas, Ui& ui, Rect area, bool focused,
              const std::function<void()>& on_click);

private:
    void list(const std::string& chosen_id);
    void draw_line(Canvas& canvas, Rect line, std::size_t place, bool focused) const;

    std::vector<CollectionInfo> all_;
    std::vector<std::size_t> listed_;
    std::string filter_;
    std::string total_;
    int counts_width_ = 0;
    int width_ = 0;
    int rows_ = 1;
    ListCursor cursor_;
};

} // namespace sokotty::inline screens::inline browser
