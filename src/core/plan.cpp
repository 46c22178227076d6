#include "core/plan.h"

#include <algorithm>
#include <utility>

namespace sokotty {
namespace {

Plot plot_of(char character) {
    switch (character) {
    case '#': return {.ground = Ground::wall};
    case '@': return {.piece = Piece::player};
    case '+': return {.piece = Piece::player, .goal = true};
    case '$': return {.piece = Piece::box};
    case '*': return {.piece = Piece::box, .goal = true};
    case '.': return {.goal = true};
    default: return {};
    }
}

/// Turns every `from` square connected to one of `open` into `to`.
void flood(Plan& plan, std::vector<Point> open, Ground from, Ground to) {
    // A stretch of a row at a time, which spares most squares the list.
    const auto is_new = [&](Point point) {
        return plan.contains(point) && plan[point].ground == from;
    };
    while (!open.empty()) {
        Point point = open.back();
        open.pop_back();
        if (!is_new(point))
            continue;
        while (is_new({point.col - 1, point.row}))
            --point.col;
        for (bool above = false, below = false; is_new(point); ++point.col) {
            plan[point].ground = to;
            const auto note_stretch = [&](bool& is_inside, Point beside) {
                if (!std::exchange(is_inside, is_new(beside)) && is_inside)
                    open.push_back(beside);
            };
            note_stretch(above, {point.col, point.row - 1});
            note_stretch(below, {point.col, point.row + 1});
        }
    }
}

void floor_the_enclosed(Plan& plan) {
    std::vector<Point> edge;
    for_each_point(plan.extent(), [&](Point point) {
        if (plan[point].ground == Ground::outside)
            plan[point].ground = Ground::floor;
        if (point.col == 0 || point.row == 0 || !plan.contains({point.col + 1, point.row + 1}))
            edge.push_back(point);
    });
    flood(plan, std::move(edge), Ground::floor, Ground::outside);
}

void apply_tags(Plan& plan, const Numbering& numbering) {
    auto box_tag = numbering.boxes.begin();
    auto goal_tag = numbering.goals.begin();
    for (Plot& plot : plan) {
        if (plot.piece == Piece::box && box_tag != numbering.boxes.end())
            plot.box_tag = *box_tag++;
        if (plot.goal && goal_tag != numbering.goals.end())
            plot.goal_tag = *goal_tag++;
    }
}

} // namespace

Extent extent_of(const Rows& rows) {
    std::size_t width = 0;
    for (const std::string& row : rows)
        width = std::max(width, row.size());
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

Plan survey(const Rows& rows, const Numbering& numbering) {
    Plan plan(extent_of(rows));
    std::vector<Point> players;
    Point point;
    for (const std::string& row : rows) {
        for (const char character : row) {
            plan[point] = plot_of(character);
            if (plan[point].piece == Piece::player)
                players.push_back(point);
            ++point.col;
        }
        point = {0, point.row + 1};
    }
    if (players.empty())
        floor_the_enclosed(plan);
    else
        flood(plan, std::move(players), Ground::outside, Ground::floor);
    apply_tags(plan, numbering);
    return plan;
}

char standard_character(const Plot& plot) {
    if (plot.ground == Ground::wall)
        return '#';
    if (plot.piece == Piece::box)
        return plot.goal ? '*' : '$';
    if (plot.piece == Piece::player)
        return plot.goal ? '+' : '@';
    return plot.goal ? '.' : ' ';
}

Rows to_rows(const Plan& plan) {
    Rows rows;
    for (int row = 0; row < plan.height(); ++row) {
        std::string& text = rows.emplace_back();
        for (int col = 0; col < plan.width(); ++col)
            text += standard_character(plan[{col, row}]);
        text.erase(text.find_last_not_of(' ') + 1);
    }
    return rows;
}

Numbering numbering_of(const Plan& plan) {
    Numbering numbering;
    bool tagged = false;
    for (const Plot& plot : plan) {
        if (plot.piece == Piece::box)
            numbering.boxes.push_back(plot.box_tag);
        if (plot.goal)
            numbering.goals.push_back(plot.goal_tag);
        tagged = tagged || plot.box_tag != untagged || plot.goal_tag != untagged;
    }
    return tagged ? numbering : Numbering{};
}

} // namespace sokotty
