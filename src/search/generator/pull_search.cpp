#include "search/generator/pull_search.h"

#include <algorithm>

namespace sokotty::generator {

void PullSearch::run(const Room& room, const Reach& reach) {
    reset(room);
    complete_ = false;
    const auto is_done = [](const std::vector<Task>& tasks) { return tasks.empty(); };
    for (int toil = 0; !std::all_of(tasks_.begin(), tasks_.end(), is_done); ++toil) {
        std::vector<Task>& tasks = tasks_at(toil);
        for (const Task task : tasks) {
            if (toil >= reach.toil || found_.size() >= reach.arrangements)
                return;
            carry_out(task, toil + 1);
        }
        tasks.clear();
    }
    complete_ = true;
}

std::optional<std::uint32_t> PullSearch::find(const Boxes& boxes, Spot player) const {
    const std::uint32_t number = slots_[slot_of(boxes, player)];
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

void PullSearch::reset(const Room& room) {
    // Rooms come in runs of like ones, so the last is a good guide to the size of the table.
    slots_.assign(std::bit_ceil(8 * found_.size() + 1024), 0);
    found_.clear();
    for (std::vector<Task>& tasks : tasks_)
        tasks.clear();
    floor_ = room.floor;
    const Boxes solved{room.goals, room.numbers};
    for (Spots open = floor_ - room.goals; !open.empty(); open -= found_.back().area) {
        const Spot player = open.first();
        add({solved, Spots::of(player).flooded(open)}, slot_of(solved, player));
    }
}

void PullSearch::carry_out(Task task, int toil) {
    const Found from = found_[task.from];
    const Spots movers = task.box == any_box ? from.boxes.spots - from.pulled : Spots::of(task.box);
    const auto pull = [&](Direction direction, Spots behind, Spots firsts) {
        // The line that led here has been followed to its end already.
        if (task.box != any_box && task.direction == direction)
            return;
        // A box can be pulled onto a spot if the player can step back from that spot.
        const Spots landings = from.area & behind;
        for (const Spot first : firsts& landings) {
            const Spot origin = next(first, opposite(direction));
            for (Spot box = first; landings.has(box); box = next(box, direction))
                arrive(from.boxes.shifted(origin, box), box, direction, toil);
        }
    };
    pull(Direction::left, from.area.moved(Direction::right), movers.moved(Direction::left));
    pull(Direction::up, from.area.moved(Direction::down), movers.moved(Direction::up));
    pull(Direction::right, from.area.moved(Direction::left), movers.moved(Direction::right));
    pull(Direction::down, from.area.moved(Direction::up), movers.moved(Direction::down));
}

inline void PullSearch::arrive(const Boxes& boxes, Spot pulled, Direction direction, int toil) {
    const Spot player = next(pulled, direction);
    const std::size_t slot = slot_of(boxes, player);
    std::uint32_t number = slots_[slot];
    if (number == 0) {
        add({boxes, Spots::of(player).flooded(floor_ - boxes.spots), {}, toil}, slot);
        number = static_cast<std::uint32_t>(found_.size());
    }
    // Going on with the same box may be cheaper than the first way here and a change of box.
    Found& found = found_[number - 1];
    if (toil < found.toil + toil_of_change && !found.pulled.has(pulled)) {
        found.pulled |= Spots::of(pulled);
        tasks_at(toil).push_back({number - 1, pulled, direction});
    }
}

// The player's area is left out of the hash, which saves a flood for every arrangement met again.
inline std::size_t PullSearch::slot_of(const Boxes& boxes, Spot player) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash_of(boxes.spots, boxes.numbers) & mask;
    for (; slots_[slot] != 0; slot = (slot + 1) & mask) {
        const Found& found = found_[slots_[slot] - 1];
        if (found.boxes == boxes && found.area.has(player))
            break;
    }
    return slot;
}

void PullSearch::add(const Found& found, std::size_t slot) {
    tasks_at(found.toil + toil_of_change).push_back({static_cast<std::uint32_t>(found_.size())});
    found_.push_back(found);
    slots_[slot] = static_cast<std::uint32_t>(found_.size());
    if (found_.size() * 4 < slots_.size())
        return;
    slots_.assign(slots_.size() * 4, 0);
    std::uint32_t number = 0;
    for (const Found& each : found_)
        slots_[slot_of(each.boxes, each.area.first())] = ++number;
}

std::vector<PullSearch::Task>& PullSearch::tasks_at(int toil) {
    return tasks_[static_cast<std::size_t>(toil) % tasks_.size()];
}

} // namespace sokotty::generator
