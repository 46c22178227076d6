#include "analysis/deadlock/fence_search.h"

#include <map>

namespace sokotty::deadlock {
namespace {

constexpr std::size_t work_for_a_corral = 60'000;
/// Of storing a state and looking it up.
constexpr std::size_t work_of_a_state = 40;

} // namespace

bool FenceSearch::is_hopeless(const Zones& zones, const LoosePosition& loose,
                              const SquareMap<AreaId>& areas, const Corral& corral,
                              WorkLeft& work) {
    look_around(zones, areas, corral);
    work.spend(2 * nearby_.size());
    State first{{}, places_[loose.player]};
    for (const Square box : corral.fence)
        first.boxes.push_back({places_[box], loose.boxes.tag(box)});
    return runs_dry(zones, std::move(first), corral.goals, work);
}

void FenceSearch::look_around(const Zones& zones, const SquareMap<AreaId>& areas,
                              const Corral& corral) {
    static_assert(5 * most_boxes <= most_places, "no box may start on the rim");
    for (const NearSquare& near : nearby_)
        places_[near.square] = nowhere;
    nearby_.clear();
    outer_rim_.clear();
    inside_.reset();
    const auto add = [&](Square square) {
        if (places_[square] == nowhere && zones.is_open(square) && nearby_.size() < most_places) {
            places_[square] = static_cast<Place>(nearby_.size());
            nearby_.push_back({.square = square});
        }
    };
    std::for_each(corral.fence.begin(), corral.fence.end(), add);
    for (std::size_t place = 0; place < nearby_.size(); ++place) {
        for (const Direction side : all_directions) {
            const Square square = board_->next(nearby_[place].square, side);
            add(square);
            nearby_[place].next[index(side)] = places_[square];
            nearby_[place].on_rim |= places_[square] == nowhere && zones.is_open(square);
        }
        inside_[place] = areas[nearby_[place].square] == corral.area;
        if (nearby_[place].on_rim && !inside_[place])
            outer_rim_.push_back(static_cast<Place>(place));
    }
}

bool FenceSearch::runs_dry(const Zones& zones, State first, std::size_t goals, WorkLeft& work) {
    const std::size_t work_to_leave = work.left() - std::min(work.left(), work_for_a_corral);
    std::map<NearBoxes, Places> seen;
    std::vector<State> states{std::move(first)};
    for (std::size_t next = 0; next < states.size(); ++next) {
        const State state = std::move(states[next]);
        Places& known = seen[state.boxes];
        if (known[state.player])
            continue;
        const Places reached = walk(state);
        work.spend(nearby_.size());
        if (work.left() <= work_to_leave || (reached & inside_).any() ||
            is_finished(state.boxes, goals))
            return false;
        known |= reached;
        add_pushes(zones, state.boxes, reached, states, work);
    }
    return true;
}

FenceSearch::Places FenceSearch::walk(const State& state) {
    Places blocked;
    blocked[nowhere] = true;
    for (const NearBox box : state.boxes)
        blocked[box.place] = true;
    Places seen = blocked;
    queue_.clear();
    const auto step_on = [&](Place place) {
        if (!seen[place])
            queue_.push_back(place);
        seen[place] = true;
    };
    bool has_left = state.player == nowhere;
    std::size_t next = 0;
    const auto spread = [&] {
        for (; next < queue_.size(); ++next) {
            const NearSquare& near = nearby_[queue_[next]];
            has_left |= near.on_rim;
            std::for_each(near.next.begin(), near.next.end(), step_on);
        }
    };
    step_on(state.player);
    spread();
    if (has_left) {
        std::for_each(outer_rim_.begin(), outer_rim_.end(), step_on);
        spread();
    }
    return seen & ~blocked;
}

// No other box can come to a goal inside unless the player gets in after it.
bool FenceSearch::is_finished(const NearBoxes& boxes, std::size_t goals) const {
    std::size_t filled = 0;
    for (const NearBox box : boxes) {
        const Square square = nearby_[box.place].square;
        if (!board_->is_goal(square) || board_->goal_tag(square) != box.tag)
            return false;
        filled += inside_[box.place] ? 1U : 0U;
    }
    return filled == goals;
}

void FenceSearch::add_pushes(const Zones& zones, const NearBoxes& boxes, const Places& reached,
                             std::vector<State>& states, WorkLeft& work) {
    for (const NearBox box : boxes)
        boxes_.put(nearby_[box.place].square, box.tag);
    for (std::size_t pushed = 0; pushed < boxes.size(); ++pushed) {
        const NearBox box = boxes[pushed];
        const NearSquare& from = nearby_[box.place];
        for (const Direction side : all_directions) {
            const Place to = from.next[index(opposite(side))];
            if (!reached[from.next[index(side)]] || to == nowhere)
                continue;
            const Square target = nearby_[to].square;
            if (boxes_.has(target) || !zones.is_live(target, side, box.tag) ||
                freezes(zones, from.square, target, work))
                continue;
            NearBoxes after = boxes;
            after[pushed].place = to;
            std::erase_if(after, [&](NearBox other) { return nearby_[other.place].on_rim; });
            std::sort(after.begin(), after.end());
            states.push_back({std::move(after), box.place});
            work.spend(work_of_a_state);
        }
    }
    for (const NearBox box : boxes)
        boxes_.remove(nearby_[box.place].square);
}

bool FenceSearch::freezes(const Zones& zones, Square from, Square to, WorkLeft& work) {
    const Tag tag = boxes_.tag(from);
    boxes_.remove(from);
    boxes_.put(to, tag);
    const bool lost = !boxes_.are_finished(find_frozen(freeze_, zones, boxes_, {&to, 1}, work));
    boxes_.remove(to);
    boxes_.put(from, tag);
    return lost;
}

} // namespace sokotty::deadlock
