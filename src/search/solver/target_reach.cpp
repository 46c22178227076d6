#include "search/solver/target_reach.h"

#include <algorithm>

namespace sokotty::solver {

TargetReach::TargetReach(const Puzzle& puzzle, Meter& meter, Way way,
                         std::span<const Square> targets, std::span<const Square> fixed)
    : targets_(puzzle.board().square_count(), &meter), sides_(targets_.size(), &meter) {
    meter.work(8 * targets_.size());
    const LoneBox lone(puzzle.board(), fixed);
    SquareMap<std::array<TargetSet, 4>> by_side(puzzle.board());
    SquareSet waiting(puzzle.board());
    std::vector<Square> layer;
    std::vector<Square> next_layer;
    const auto add = [&](Square square, Sides sides, TargetSet more) {
        for (const Direction side : all_directions)
            by_side[square][index(side)] |= has_side(sides, side) ? more : 0;
        targets_[index(square)] |= more;
        sides_[index(square)] |= sides;
        if (!waiting[square])
            next_layer.push_back(square);
        waiting[square] = true;
    };
    for (std::size_t target = 0; target < targets.size(); ++target)
        if (lone.is_open(targets[target]))
            add(targets[target], every_side, target_bit(target));
    while (!next_layer.empty()) {
        layer.swap(next_layer);
        next_layer.clear();
        meter.work(6 * layer.size());
        for (const Square square : layer) {
            waiting[square] = false;
            lone.for_each_source(puzzle.offsets(reverse(way)), square,
                                 [&](Direction side, Square earlier) {
                                     const TargetSet more = by_side[square][index(side)] &
                                                            ~by_side[earlier][index(side)];
                                     if (more != 0)
                                         add(earlier, lone.split_at(earlier).joined(side), more);
                                 });
        }
    }
}

Metered<Distance> distances_to(const Puzzle& puzzle, Meter& meter, Way way, const LoneBox& lone,
                               std::span<const Square> targets) {
    Metered<Distance> distances(puzzle.board().square_count(), too_far, &meter);
    meter.work(distances.size() / 4 + 5 * lone.measure(way, targets, distances));
    return distances;
}

Metered<Distance> walks_to(const Puzzle& puzzle, Meter& meter, std::span<const Square> targets) {
    Metered<Distance> distances(puzzle.board().square_count(), too_far, &meter);
    std::vector<Square> queue(targets.begin(), targets.end());
    for (const Square target : targets)
        distances[index(target)] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int further = std::min(distances[index(queue[next])] + 1, too_far - 1);
        for (const Direction side : all_directions) {
            const Square square = puzzle.beside(queue[next], side);
            if (!puzzle.board().is_floor(square) || distances[index(square)] != too_far)
                continue;
            distances[index(square)] = static_cast<Distance>(further);
            queue.push_back(square);
        }
    }
    meter.work(3 * queue.size());
    return distances;
}

} // namespace sokotty::solver
