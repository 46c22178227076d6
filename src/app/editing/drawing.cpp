#include "app/editing/drawing.h"

#include "core/error.h"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace sokotty::editing {
namespace {

/// Around the squares whose plots pass `test`. `plan` is that of `area`.
template <class Test>
Area bounds_where(const Plan& plan, Area area, Test test) {
    Area found;
    for_each_point(plan.extent(), [&](Point inside) {
        if (!found.contains(area.at(inside)) && test(plan[inside]))
            found = found.with(area.at(inside));
    });
    return found;
}

bool is_drawn(const Plot& plot) {
    return plot != Plot{};
}

} // namespace

Drawing::Drawing(const Plan& plan, Caption caption)
    : bounds_{{}, plan.extent()}, plots_(plan), caption_(std::move(caption)) {
    crop_to(bounds_where(plots_, bounds_, is_drawn));
}

Plot Drawing::at(Point square) const {
    return bounds_.contains(square) ? plots_[bounds_.local(square)] : Plot{};
}

Plan Drawing::copy(Area area) const {
    if (area == bounds_)
        return plots_;
    Plan plan(area.extent);
    for_each_point(area.extent, [&](Point inside) { plan[inside] = at(area.at(inside)); });
    return plan;
}

Area Drawing::level_bounds() const {
    return bounds_where(plots_, bounds_,
                        [](const Plot& plot) { return standard_character(plot) != ' '; });
}

std::vector<Point> Drawing::players() const {
    std::vector<Point> squares;
    for_each_point(bounds_.extent, [&](Point inside) {
        if (plots_[inside].piece == Piece::player)
            squares.push_back(bounds_.at(inside));
    });
    return squares;
}

void Drawing::paint(std::vector<SquareChange> changes) {
    const Area after = bounds_with(changes);
    const bool is_too_large = std::max(after.extent.width, after.extent.height) > max_board_side;
    if (is_too_large && after != bounds_)
        throw Error(fmt::format("A level is at most {0} by {0} squares.", max_board_side));

    std::erase_if(changes,
                  [this](const SquareChange& change) { return at(change.square) == change.plot; });
    if (changes.empty())
        return;
    exchange(changes);
    std::vector<SquareChange>& undoing = open_step().changes;
    undoing.insert(undoing.end(), changes.begin(), changes.end());
}

void Drawing::set_caption(Caption caption) {
    if (caption == caption_)
        return;
    open_step();
    caption_ = std::move(caption);
}

bool Drawing::undo() {
    return move_step(undone_by_, redone_by_);
}

bool Drawing::redo() {
    return move_step(redone_by_, undone_by_);
}

void Drawing::exchange(std::vector<SquareChange>& changes) {
    crop_to(bounds_with(changes));
    for (SquareChange& change : changes)
        if (bounds_.contains(change.square))
            std::swap(change.plot, plots_[bounds_.local(change.square)]);
    crop_to(bounds_where(plots_, bounds_, is_drawn));
}

void Drawing::crop_to(Area area) {
    plots_ = copy(area);
    bounds_ = area;
}

Area Drawing::bounds_with(const std::vector<SquareChange>& changes) const {
    Area area = bounds_;
    for (const SquareChange& change : changes)
        if (is_drawn(change.plot))
            area = area.with(change.square);
    return area;
}

Drawing::Step& Drawing::open_step() {
    if (!std::exchange(step_is_open_, true))
        undone_by_.push_back({{}, caption_});
    redone_by_.clear();
    ++revision_;
    return undone_by_.back();
}

bool Drawing::move_step(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty())
        return false;
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::reverse(step.changes.begin(), step.changes.end());
    exchange(step.changes);
    std::swap(step.caption, caption_);
    step_is_open_ = false;
    ++revision_;
    return true;
}

std::vector<Point> line_between(Point from, Point to) {
    const int columns = std::abs(to.col - from.col);
    const int rows = std::abs(to.row - from.row);
    std::vector<Point> line{from};
    for (int across = 0, down = 0; from != to; line.push_back(from)) {
        const bool goes_across = (2 * across + 1) * rows < (2 * down + 1) * columns;
        if (goes_across) {
            from.col += to.col > from.col ? 1 : -1;
            ++across;
        } else {
            from.row += to.row > from.row ? 1 : -1;
            ++down;
        }
    }
    return line;
}

} // namespace sokotty::editing
