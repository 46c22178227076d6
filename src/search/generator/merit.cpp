#include "search/generator/merit.h"

#include <limits>

namespace sokotty::generator {
namespace {

constexpr int cost_of_fault = 20 * merit_of_complexity;
constexpr int cost_of_box_on_goal = 7 * merit_of_complexity;
constexpr int cost_of_idle_box = 10 * merit_of_complexity;
constexpr int cost_of_floor = 3;
constexpr int cost_of_bend = 1;
/// For each doubling of the arrangements: without it, rooms shrink until every push is forced.
constexpr int merit_of_freedom = 8;

/// The corners in the outline of the floor.
int bends(RoomSquares floor) {
    int count = 0;
    for (const Direction direction : all_directions) {
        const RoomSquares edge = floor - floor.moved(direction);
        count += (edge - edge.moved(clockwise(direction))).count();
    }
    return count;
}

int faults_of(const Recipe& recipe, RoomSquares boxes) {
    RoomSquares faults = (boxes & recipe.clear) | (recipe.parked - boxes);
    if (recipe.style.ornament)
        faults |= recipe.style.with_twins(boxes) - boxes;
    return faults.count();
}

int merit_of_room(const Room& room, const PullSearch& search) {
    RoomSquares idle = room.goals;
    for (auto found = search.found().begin(); found != search.found().end() && !idle.empty();
         ++found)
        idle = idle & found->boxes.squares;
    return merit_of_freedom * static_cast<int>(std::bit_width(search.found().size())) -
           cost_of_idle_box * idle.count() - cost_of_floor * room.floor.count() -
           cost_of_bend * bends(room.floor);
}

} // namespace

Start best_start(const Recipe& recipe, const Room& room, const PullSearch& search) {
    // An ornament may have boxes on goals: they are part of the pattern.
    const int cost_on_goal = cost_of_box_on_goal / (recipe.style.ornament ? 3 : 1);
    Start best{.merit = std::numeric_limits<int>::min()};
    for (auto place = static_cast<std::uint32_t>(search.found().size()); place-- > 0;) {
        const PullSearch::Found& found = search.found()[place];
        int merit = merit_of_complexity * found.complexity;
        if (merit <= best.merit)
            break;
        merit -= cost_on_goal * ((found.boxes.squares & room.goals) - recipe.parked).count();
        if (merit <= best.merit)
            continue;
        const int faults = faults_of(recipe, found.boxes.squares);
        merit -= cost_of_fault * faults;
        if (merit > best.merit)
            best = {place, merit, faults};
    }
    best.merit += merit_of_room(room, search);
    return best;
}

} // namespace sokotty::generator
