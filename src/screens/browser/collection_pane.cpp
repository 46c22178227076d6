#include "screens/browser/collection_pane.h"

#include "cells/text.h"
#include "core/letter_case.h"
#include "screens/kit/keymap.h"
#include "screens/kit/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline screens::inline browser {
namespace {

constexpr int short_bar = 4;
constexpr int long_bar = 10;
constexpr int narrowest_with_long_bar = 40;

std::string counts_of(const CollectionInfo& info) {
    return fmt::format("{}/{}", info.solved, info.levels);
}

} // namespace

void CollectionPane::fill(std::vector<CollectionInfo> all) {
    const std::string chosen_id = chosen() != nullptr ? chosen()->id : "";
    all_ = std::move(all);
    CollectionInfo sum;
    int name_width = 0;
    counts_width_ = 0;
    for (const CollectionInfo& info : all_) {
        sum.solved += info.solved;
        sum.levels += info.levels;
        name_width = std::max(name_width, text_width(info.name));
        counts_width_ = std::max(counts_width_, text_width(counts_of(info)));
    }
    total_ = counts_of(sum);
    constexpr int frame_and_gaps = 6;
    width_ = name_width + long_bar + counts_width_ + frame_and_gaps;
    list(chosen_id);
}

void CollectionPane::set_filter(std::string text) {
    filter_ = std::move(text);
    list(chosen() != nullptr ? chosen()->id : "");
}

void CollectionPane::list(const std::string& chosen_id) {
    listed_.clear();
    std::size_t place = filter_.empty() ? cursor_.chosen() : 0;
    for (std::size_t index = 0; index < all_.size(); ++index) {
        if (!filter_.empty() && !contains_ignoring_case(all_[index].name, filter_))
            continue;
        if (all_[index].id == chosen_id)
            place = listed_.size();
        listed_.push_back(index);
    }
    cursor_.shape(listed_.size(), rows_);
    cursor_.choose(place);
}

const CollectionInfo* CollectionPane::chosen() const {
    return listed_.empty() ? nullptr : &all_[listed_[cursor_.chosen()]];
}

void CollectionPane::choose(const std::string& id) {
    list(id);
    if (chosen() == nullptr || chosen()->id != id) {
        filter_.clear();
        list(id);
    }
}

void CollectionPane::draw(Canvas& canvas, Ui& ui, Rect area, bool focused,
                          const std::function<void()>& on_click) {
    Rect inside = area.inset(1, 1);
    const bool offers_import = ui.keymap().find("import") != nullptr && inside.height > 2;
    rows_ = inside.height - (offers_import ? 1 : 0);
    cursor_.shape(listed_.size(), rows_);
    const bool more_above = cursor_.first_shown() > 0;
    const bool more_below = cursor_.end_shown() < listed_.size();
    draw_frame(canvas, area,
               {.title = "Collections",
                .top_right = filter_.empty() ? "" : '/' + shortened(filter_, area.width / 3),
                .bottom_left = std::string(more_above ? "↑" : "") + (more_below ? "↓" : ""),
                .bottom_right = total_},
               focused);
    for (std::size_t place = cursor_.first_shown(); place < cursor_.end_shown(); ++place) {
        const Rect line = cut_top(inside, 1);
        draw_line(canvas, line, place, focused);
        canvas.on_click(line, [this, place, on_click](ScreenPoint) {
            cursor_.choose(place);
            on_click();
        });
    }
    if (listed_.empty())
        canvas.write(cut_top(inside, 1), " No name matches.", theme::dim);
    if (offers_import) {
        canvas.write(inside, " + import…", theme::accent);
        canvas.on_click(inside.line(0), [&ui](ScreenPoint) { ui.run("import"); });
    }
}

void CollectionPane::draw_line(Canvas& canvas, Rect line, std::size_t place, bool focused) const {
    const CollectionInfo& info = all_[listed_[place]];
    const bool is_chosen = place == cursor_.chosen();
    const int bar =
        line.width >= std::min(narrowest_with_long_bar, width_ - 2) ? long_bar : short_bar;
    const std::string counts = counts_of(info);
    // Where names are cut short, a row gives up the room that only longer counts need.
    const int counts_width = line.width + 2 >= width_
                                 ? counts_width_
                                 : std::max(text_width(counts), std::min(counts_width_, 5));
    const Rect figures = cut_right(line, bar + counts_width + 2);
    draw_item(canvas, line, info.name, {}, is_chosen, focused);
    std::vector<Span> spans =
        progress_bar(static_cast<double>(info.solved) / static_cast<double>(info.levels), bar);
    spans.push_back({fmt::format(" {:>{}} ", counts, counts_width),
                     info.solved == info.levels ? theme::success : theme::dim});
    if (is_chosen && focused)
        for (Span& span : spans)
            span.style = theme::chosen;
    canvas.write(figures, spans);
}

} // namespace sokotty::inline screens::inline browser
