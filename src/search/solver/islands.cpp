#include "search/solver/islands.h"

#include "analysis/lone_box.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace sokotty::solver {
namespace {

constexpr std::uint32_t no_obstacle = UINT32_MAX;

} // namespace

Islands::Islands(const Puzzle& puzzle, Meter& meter)
    : puzzle_(puzzle), meter_(meter), rings_(puzzle.board()) {
    meter.work(6 * puzzle.board().square_count());
    WallIslands walls(puzzle.board());
    wall_count_ = walls.count;
    obstacles_ = std::move(walls.numbers);
    for (const Square square : puzzle.board().floor())
        for (std::size_t place = 0; place < ring_size; ++place)
            if (!puzzle.board().is_floor(shifted(square, puzzle.ring()[place])))
                rings_[square] |= static_cast<std::uint16_t>(1U << place);
}

void Islands::toggle(Square box) {
    for (std::size_t place = 0; place < ring_size; ++place)
        rings_[shifted(box, -puzzle_.ring()[place])] ^= static_cast<std::uint16_t>(1U << place);
}

void Islands::survey(const SearchState& state) {
    for (const Square box : boxes_)
        if (box != picked_)
            toggle(box);
    picked_ = {};
    boxes_.clear();
    contacts_.clear();
    for (const Square box : state.boxes()) {
        if (!is_present(box))
            continue;
        const Obstacle obstacle = wall_count_ + static_cast<Obstacle>(boxes_.size());
        Obstacle last = no_obstacle;
        for (unsigned ring = rings_[box]; ring != 0; ring &= ring - 1) {
            const auto place = static_cast<std::size_t>(std::countr_zero(ring));
            const Obstacle other = obstacles_[shifted(box, puzzle_.ring()[place])];
            if (std::exchange(last, other) != other)
                contacts_.emplace_back(other, obstacle);
        }
        obstacles_[box] = obstacle;
        boxes_.push_back(box);
        toggle(box);
    }
    meter_.work(10 * boxes_.size());
    join_all_but(no_obstacle);
}

void Islands::pick_up(Square box) {
    if (picked_ != Square{})
        toggle(picked_);
    picked_ = box;
    toggle(box);
    if (barriers_of(rings_[box]).size() > 1)
        join_all_but(obstacles_[box]);
    else if (!joins_every_box_)
        join_all_but(no_obstacle);
}

Islands::Obstacle Islands::root(Obstacle obstacle) const {
    while (parents_[obstacle] != obstacle)
        obstacle = parents_[obstacle];
    return obstacle;
}

void Islands::join_all_but(Obstacle left_out) {
    joins_every_box_ = left_out == no_obstacle;
    parents_.resize(wall_count_ + boxes_.size());
    std::iota(parents_.begin(), parents_.end(), Obstacle{0});
    loops_closed_ = 0;
    for (const auto& [first, second] : contacts_) {
        if (first == left_out || second == left_out)
            continue;
        const Obstacle low = std::min(root(first), root(second));
        const Obstacle high = std::max(root(first), root(second));
        loops_closed_ += int{low != high && high < wall_count_};
        parents_[high] = parents_[first] = parents_[second] = low;
    }
    for (Obstacle& parent : parents_)
        parent = parents_[parent];
    meter_.work(parents_.size() / 2 + 2 * contacts_.size());
}

Landing Islands::land(Square square) const {
    const auto island_at = [&](std::size_t place) {
        return parents_[obstacles_[shifted(square, puzzle_.ring()[place])]];
    };
    Landing landing{split_by_box(rings_[square], island_at)};
    const auto barriers = barriers_of(rings_[square]);
    if (barriers.size() < 2)
        return landing;
    std::array<Obstacle, 4> walled{};
    auto* end = walled.begin();
    for (const std::size_t place : barriers)
        if (island_at(place) < wall_count_ &&
            std::find(walled.begin(), end, island_at(place)) == end)
            *end++ = island_at(place);
    landing.loops_closed = std::max(static_cast<int>(end - walled.begin()) - 1, 0);
    return landing;
}

} // namespace sokotty::solver
