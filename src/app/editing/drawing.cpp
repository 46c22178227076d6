#include "app/editing/drawing.h"

#include "core/error.h"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace sokotty::editing {

Drawing::Drawing(const Plan& plan, Caption caption) : caption_(std::move(caption)) {
    for_each_point(plan.extent(), [&](Point square) { exchange(square, plan[square]); });
}

Plot Drawing::at(Point square) const {
    const auto found = plots_.find(square);
    return found == plots_.end() ? Plot{} : found->second;
}

Plan Drawing::copy(Area area) const {
    Plan plan(area.extent);
    for (const auto& [square, plot] : plots_)
        if (area.contains(square))
            plan[area.local(square)] = plot;
    return plan;
}

Area Drawing::bounds() const {
    Area area;
    for (const auto& [square, plot] : plots_)
        area = area.with(square);
    return area;
}

Area Drawing::level_bounds() const {
    Area area;
    for (const auto& [square, plot] : plots_)
        if (standard_character(plot) != ' ')
            area = area.with(square);
    return area;
}

std::vector<Point> Drawing::players() const {
    std::vector<Point> squares;
    for (const auto& [square, plot] : plots_)
        if (plot.piece == Piece::player)
            squares.push_back(square);
    return squares;
}

void Drawing::paint(const std::vector<Dab>& dabs) {
    Area after = bounds();
    for (const Dab& dab : dabs)
        if (dab.plot != Plot{})
            after = after.with(dab.square);
    const bool is_too_large = std::max(after.extent.width, after.extent.height) > max_board_side;
    if (is_too_large && after != bounds())
        throw Error(fmt::format("A level is at most {0} by {0} squares.", max_board_side));

    for (const Dab& dab : dabs) {
        if (at(dab.square) != dab.plot)
            open_step().dabs.push_back({dab.square, exchange(dab.square, dab.plot)});
    }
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

Plot Drawing::exchange(Point square, const Plot& plot) {
    const Plot before = std::exchange(plots_[square], plot);
    if (plot == Plot{})
        plots_.erase(square);
    return before;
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
    std::reverse(step.dabs.begin(), step.dabs.end());
    for (Dab& dab : step.dabs)
        dab.plot = exchange(dab.square, dab.plot);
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
