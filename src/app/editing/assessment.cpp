#include "app/editing/assessment.h"

#include "analysis/deadlock.h"
#include "app/common/wording.h"
#include "core/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace sokotty::editing {
namespace {

template <class Test>
std::vector<Point> squares_where(const Plan& plan, Test test) {
    std::vector<Point> squares;
    for_each_point(plan.extent(), [&](Point square) {
        if (test(plan[square]))
            squares.push_back(square);
    });
    return squares;
}

/// In how many directions no wall stands between `square` and the edge.
int views_out(const Plan& plan, Point square) {
    int views = 0;
    for (const Direction direction : all_directions) {
        Point seen = square;
        while (plan.contains(seen) && plan[seen].ground != Ground::wall)
            seen = seen + direction;
        views += plan.contains(seen) ? 0 : 1;
    }
    return views;
}

/// A shortest walk from `start` to the edge, last square first. Empty if walls prevent it.
std::vector<Point> way_out(const Plan& plan, Point start) {
    Grid<std::optional<Point>> came_from(plan.extent());
    came_from[start] = start;
    std::vector<Point> queue{start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point square = queue[head];
        for (const Direction direction : all_directions) {
            const Point next = square + direction;
            if (!plan.contains(next)) {
                std::vector<Point> way{square};
                while (way.back() != start)
                    way.push_back(came_from[way.back()].value_or(start));
                return way;
            }
            if (plan[next].ground != Ground::wall && !came_from[next]) {
                came_from[next] = square;
                queue.push_back(next);
            }
        }
    }
    return {};
}

bool is_doorway(const Plan& plan, Point square) {
    const auto is_wall = [&](Direction side) {
        return plan.contains(square + side) && plan[square + side].ground == Ground::wall;
    };
    return (is_wall(Direction::left) && is_wall(Direction::right)) ||
           (is_wall(Direction::up) && is_wall(Direction::down));
}

/// In a level that is no rectangle, the way out crosses open ground after it has passed the gap.
std::optional<Point> gap_in_wall(const Plan& plan, Point player) {
    const std::vector<Point> way = way_out(plan, player);
    if (way.empty())
        return std::nullopt;
    const auto gap =
        std::ranges::find_if(way, [&](Point square) { return views_out(plan, square) < 2; });
    for (auto square = gap; square != way.end() && views_out(plan, *square) == 1; ++square)
        if (is_doorway(plan, *square))
            return *square;
    return gap == way.end() ? way.front() : *gap;
}

Plan enclosed_by_walls(Rows rows) {
    for (std::string& row : rows)
        std::ranges::replace_if(
            row, [](char sign) { return sign != '#'; }, ' ');
    return survey(rows);
}

void blame(Assessment& result, std::string fault, const std::vector<Point>& squares = {}) {
    result.faults.push_back(std::move(fault));
    result.culprits.insert(result.culprits.end(), squares.begin(), squares.end());
}

void count_pieces(Assessment& result, bool has_player) {
    struct Counts {
        int boxes = 0;
        int goals = 0;
    };
    std::map<Tag, Counts> by_tag;
    for (const Plot& plot : result.plan) {
        if (has_player && plot.ground != Ground::floor)
            continue;
        if (plot.piece == Piece::box) {
            ++result.boxes;
            ++by_tag[plot.box_tag].boxes;
        }
        if (plot.goal) {
            ++result.goals;
            ++by_tag[plot.goal_tag].goals;
        }
    }
    const auto both = [](int boxes, int goals) {
        return counted(boxes, "box", "boxes") + ", " + counted(goals, "goal");
    };
    if (result.boxes != result.goals)
        return blame(result, both(result.boxes, result.goals));
    if (result.boxes == 0)
        return blame(result, "no box");
    for (const auto& [tag, counts] : by_tag)
        if (tag != untagged && counts.boxes != counts.goals)
            return blame(result,
                         fmt::format("number {}: {}", tag, both(counts.boxes, counts.goals)));
}

/// A box on a goal is left alone: out of reach, it is a common ornament.
void blame_unreachable(Assessment& result) {
    const std::vector<Point> lost = squares_where(result.plan, [](const Plot& plot) {
        return plot.ground != Ground::floor && (plot.piece == Piece::box) != plot.goal;
    });
    if (!lost.empty())
        blame(result,
              fmt::format("{} at {} is out of reach",
                          result.plan[lost.front()].goal ? "goal" : "box",
                          square_text(lost.front())),
              lost);
}

void blame_deadlock(Assessment& result) {
    const std::optional<Deadlock> deadlock =
        DeadlockCheck(result.board).find(Position(result.board));
    if (!deadlock)
        return;
    std::vector<Point> squares;
    for (const Square box : deadlock->boxes)
        squares.push_back(result.board->point(box));
    const char* fate = deadlock->kind == DeadlockKind::dead_square ? "can never reach a goal"
                       : deadlock->kind == DeadlockKind::freeze    ? "can never move"
                                                                   : "makes the level impossible";
    blame(result, fmt::format("box at {} {}", square_text(squares.front()), fate), squares);
}

} // namespace

Plan enclosed_plan(const Rows& rows, const Numbering& numbering) {
    Plan plan = survey(rows, numbering);
    const std::vector<Point> players =
        squares_where(plan, [](const Plot& plot) { return plot.piece == Piece::player; });
    if (!players.empty() && !way_out(plan, players.front()).empty())
        return enclosed_by_walls(rows);
    return plan;
}

Assessment assess(const Rows& rows, const Numbering& numbering) {
    Assessment result{.board = Board::build(rows, numbering).board,
                      .plan = survey(rows, numbering)};
    if (rows.empty()) {
        blame(result, "nothing drawn yet");
        return result;
    }
    const std::vector<Point> players =
        squares_where(result.plan, [](const Plot& plot) { return plot.piece == Piece::player; });
    if (players.empty())
        blame(result, "no player");
    if (players.size() > 1)
        blame(result, counted(players.size(), "player"), players);
    count_pieces(result, !players.empty());

    const auto gap = players.empty() ? std::nullopt : gap_in_wall(result.plan, players.front());
    if (gap)
        blame(result, "open at " + square_text(*gap), {*gap});
    if (!players.empty())
        blame_unreachable(result);
    if (gap)
        result.plan = enclosed_by_walls(rows);
    else if (result.board)
        blame_deadlock(result);
    if (!result.board && result.faults.empty())
        blame(result, Board::build(rows, numbering).problem);
    return result;
}

} // namespace sokotty::editing
