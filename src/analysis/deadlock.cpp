#include "analysis/deadlock.h"

#include "analysis/deadlock/corrals.h"
#include "analysis/deadlock/shortage.h"
#include "core/box_graph.h"

#include <algorithm>

namespace sokotty::inline analysis {
namespace {

using namespace deadlock;

constexpr std::size_t work_for_a_position = 700'000;
constexpr std::size_t work_for_all_targets = 500'000;
/// For each square, of making Zones anew.
constexpr std::size_t work_of_zoning = 8;
/// For each square, of the floods that come before any search.
constexpr std::size_t work_of_flooding = 7;

Deadlock blame(DeadlockKind kind, std::vector<Square> boxes) {
    std::sort(boxes.begin(), boxes.end());
    return {kind, std::move(boxes)};
}

} // namespace

class DeadlockCheck::Tests {
public:
    explicit Tests(std::shared_ptr<const Board> board)
        : board_(std::move(board)), zones_(*board_, {}), freeze_(*board_, Way::forward),
          corrals_(*board_) {}

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] const Zones& zones() const { return zones_; }

    std::optional<Deadlock> find(const LoosePosition& loose, WorkLeft& work) {
        std::vector<Square> stranded = loose.squares;
        std::erase_if(stranded,
                      [&](Square box) { return zones_.is_live(box, loose.boxes.tag(box)); });
        if (!stranded.empty())
            return blame(DeadlockKind::dead_square, std::move(stranded));

        std::vector<Square> frozen = find_frozen(freeze_, zones_, loose.boxes, loose.squares, work);
        if (!loose.boxes.are_finished(frozen))
            return blame(DeadlockKind::freeze, find_frozen(freeze_, zones_, loose.boxes,
                                                           loose.boxes.unfinished(frozen), work));

        work.spend(work_of_flooding * board_->floor().size());
        std::sort(frozen.begin(), frozen.end());
        return find_beyond(frozen, loose, work);
    }

    /// The quick part of `find`, for the box that has just arrived with the player on `side`.
    bool is_stuck(const LoosePosition& loose, Square box, Direction side, WorkLeft& work) {
        return !zones_.is_live(box, side, loose.boxes.tag(box)) ||
               (!work.is_spent() && !loose.boxes.are_finished(find_frozen(
                                        freeze_, zones_, loose.boxes, {&box, 1}, work)));
    }

    /// Those of the frozen boxes that the blockade cannot do without.
    std::vector<Square> narrow_down(std::vector<Square> frozen, const LoosePosition& loose,
                                    WorkLeft& work) const {
        for (std::size_t box = frozen.size(); box-- > 0 && can_rezone(work);) {
            std::vector<Square> others = frozen;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(box));
            const Zones zones(*board_, others);
            if (!find_shortage(zones, loose, Approach(zones, loose.player), work).empty())
                frozen = std::move(others);
        }
        return frozen;
    }

private:
    std::optional<Deadlock> find_beyond(const std::vector<Square>& frozen,
                                        const LoosePosition& loose, WorkLeft& work) {
        const Zones& zones = zones_around(frozen, work);
        const Approach approach(zones, loose.player);
        if (std::vector<Square> crowd = find_shortage(zones, loose, approach, work);
            !crowd.empty()) {
            if (&zones != &zones_)
                crowd = find_shortage(zones_, loose, Approach(zones_, loose.player), work);
            return crowd.empty() ? blame(DeadlockKind::blockade, frozen)
                                 : blame(DeadlockKind::shortage, std::move(crowd));
        }
        if (std::vector<Square> fence = corrals_.find(zones, loose, approach, work); !fence.empty())
            return blame(DeadlockKind::corral, std::move(fence));
        return std::nullopt;
    }

    bool can_rezone(WorkLeft& work) const {
        return work.try_to_spend(work_of_zoning * board_->square_count());
    }

    /// With the frozen boxes as walls, unless that is too much work.
    const Zones& zones_around(const std::vector<Square>& frozen, WorkLeft& work) {
        if (frozen.empty() || !can_rezone(work))
            return zones_;
        if (frozen != walled_) {
            walled_ = frozen;
            walled_zones_ = std::make_unique<Zones>(*board_, frozen);
        }
        return *walled_zones_;
    }

    std::shared_ptr<const Board> board_;
    Zones zones_;
    std::vector<Square> walled_;
    std::unique_ptr<Zones> walled_zones_;
    Freeze freeze_;
    Corrals corrals_;
};

std::string_view name_of(DeadlockKind kind) {
    constexpr std::array<std::string_view, 5> names{"dead-square", "freeze", "bipartite",
                                                    "bipartite", "corral"};
    return names[static_cast<std::size_t>(kind)];
}

std::string_view explain(const Deadlock& deadlock) {
    constexpr std::array<std::array<std::string_view, 2>, 5> sentences{{
        {"That box can never reach a goal.", "Those boxes can never reach a goal."},
        {"That box is stuck for good.", "Those boxes hold each other fast."},
        {"You cannot get behind that box any more.", "Those boxes have too few goals in reach."},
        {"That box is stuck, and blocks the way.", "Those boxes are stuck, and block the way."},
        {"That box shuts you out for good.", "Those boxes shut you out for good."},
    }};
    return sentences[static_cast<std::size_t>(deadlock.kind)][deadlock.boxes.size() == 1 ? 0 : 1];
}

DeadlockCheck::DeadlockCheck(std::shared_ptr<const Board> board)
    : tests_(std::make_unique<Tests>(std::move(board))) {}
DeadlockCheck::DeadlockCheck(DeadlockCheck&& other) noexcept = default;
DeadlockCheck& DeadlockCheck::operator=(DeadlockCheck&& other) noexcept = default;
DeadlockCheck::~DeadlockCheck() = default;

std::vector<Square> DeadlockCheck::dead_squares() const {
    std::vector<Square> dead = tests_->board().floor();
    std::erase_if(dead, [&](Square square) { return tests_->zones().is_live(square); });
    return dead;
}

std::optional<Deadlock> DeadlockCheck::find(const Position& position) {
    const LoosePosition loose(position);
    WorkLeft work(work_for_a_position);
    std::optional<Deadlock> found = tests_->find(loose, work);
    if (found && found->kind == DeadlockKind::blockade)
        found->boxes = tests_->narrow_down(found->boxes, loose, work);
    return found;
}

std::vector<Square> DeadlockCheck::fatal_targets(const Position& position, Square box) {
    const BoxGraph graph(position, box);
    std::vector<Grip> arrivals = graph.grips_after(graph.first_grips());
    std::erase_if(arrivals, [&](Grip grip) { return grip.box == box; });

    LoosePosition loose(position);
    WorkLeft quick_work(work_for_all_targets);
    WorkLeft full_work(work_for_all_targets);
    SquareSet spared(position.board());
    // The nearest come first, and so get the full check where it cannot be given to all.
    for (const Grip grip : arrivals) {
        if (spared[grip.box])
            continue;
        loose.move_box(position.box_at(box), grip.box);
        loose.player = graph.stance(grip);
        spared[grip.box] = !tests_->is_stuck(loose, grip.box, opposite(grip.heading), quick_work) &&
                           (full_work.is_spent() || !tests_->find(loose, full_work));
    }

    std::vector<Square> fatal;
    for (const Grip grip : arrivals)
        if (!spared[grip.box])
            fatal.push_back(grip.box);
    std::sort(fatal.begin(), fatal.end());
    fatal.erase(std::unique(fatal.begin(), fatal.end()), fatal.end());
    return fatal;
}

} // namespace sokotty::inline analysis
