#include "search/generator/pull_search.h"

#include <algorithm>

namespace sokotty::generator {

void PullSearch::run(const Room& room, const PullLimits& reach) {
    reset(room);
    complete_ = false;
    const auto is_done = [](const std::vector<Task>& tasks) { return tasks.empty(); };
    for (int complexity = 0; !std::all_of(tasks_.begin(), tasks_.end(), is_done); ++complexity) {
        std::vector<Task>& tasks = tasks_at(complexity);
        for (const Task task : tasks) {
            if (complexity >= reach.complexity || found_.size() >= reach.arrangements)
                return;
            carry_out(task, complexity + 1);
        }
        tasks.clear();
    }
    complete_ = true;
}

std::optional<std::uint32_t> PullSearch::find(const Boxes& boxes, RoomSquare player) const {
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
    for (RoomSquares open = floor_ - room.goals; !open.empty(); open -= found_.back().area) {
        const RoomSquare player = open.first();
        add({solved, RoomSquares::of(player).flooded(open)}, slot_of(solved, player));
    }
}

void PullSearch::carry_out(Task task, int complexity) {
    const Found from = found_[task.from];
    const RoomSquares movers =
        task.box == any_box ? from.boxes.squares - from.pulled : RoomSquares::of(task.box);
    const auto pull = [&](Direction direction, RoomSquares behind, RoomSquares firsts) {
        // The line that led here has been followed to its end already.
        if (task.box != any_box && task.direction == direction)
            return;
        // A box can be pulled onto a square if the player can step back from that square.
        const RoomSquares landings = from.area & behind;
        for (const RoomSquare first : firsts& landings) {
            const RoomSquare origin = next(first, opposite(direction));
            for (RoomSquare box = first; landings.has(box); box = next(box, direction))
                arrive(from.boxes.shifted(origin, box), box, direction, complexity);
        }
    };
    pull(Direction::left, from.area.moved(Direction::right), movers.moved(Direction::left));
    pull(Direction::up, from.area.moved(Direction::down), movers.moved(Direction::up));
    pull(Direction::right, from.area.moved(Direction::left), movers.moved(Direction::right));
    pull(Direction::down, from.area.moved(Direction::up), movers.moved(Direction::down));
}

inline void PullSearch::arrive(const Boxes& boxes, RoomSquare pulled, Direction direction,
                               int complexity) {
    const RoomSquare player = next(pulled, direction);
    const std::size_t slot = slot_of(boxes, player);
    std::uint32_t number = slots_[slot];
    if (number == 0) {
        add({boxes, RoomSquares::of(player).flooded(floor_ - boxes.squares), {}, complexity}, slot);
        number = static_cast<std::uint32_t>(found_.size());
    }
    // Going on with the same box may be cheaper than the first way here and a change of box.
    Found& found = found_[number - 1];
    if (complexity < found.complexity + complexity_of_change && !found.pulled.has(pulled)) {
        found.pulled |= RoomSquares::of(pulled);
        tasks_at(complexity).push_back({number - 1, pulled, direction});
    }
}

// The player's area is left out of the hash, which saves a flood for every arrangement met again.
inline std::size_t PullSearch::slot_of(const Boxes& boxes, RoomSquare player) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash_of(boxes.squares, boxes.numbers) & mask;
    for (; slots_[slot] != 0; slot = (slot + 1) & mask) {
        const Found& found = found_[slots_[slot] - 1];
        if (found.boxes == boxes && found.area.has(player))
            break;
    }
    return slot;
}

void PullSearch::add(const Found& found, std::size_t slot) {
    tasks_at(found.complexity + complexity_of_change)
        .push_back({static_cast<std::uint32_t>(found_.size())});
    found_.push_back(found);
    slots_[slot] = static_cast<std::uint32_t>(found_.size());
    if (found_.size() * 4 < slots_.size())
        return;
    slots_.assign(slots_.size() * 4, 0);
    std::uint32_t number = 0;
    for (const Found& each : found_)
        slots_[slot_of(each.boxes, each.area.first())] = ++number;
}

std::vector<PullSearch::Task>& PullSearch::tasks_at(int complexity) {
    return tasks_[static_cast<std::size_t>(complexity) % tasks_.size()];
}

} // namespace sokotty::generator
