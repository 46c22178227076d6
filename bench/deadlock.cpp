// The deadlock check must fit into a frame, on ordinary levels and on huge ones.
#include "analysis/deadlock.h"
#include "core/push_path.h"
#include "core/rng.h"
#include "formats/read.h"
#include "support/bench.h"

#include <algorithm>

using namespace sokotty;

namespace {

constexpr double frame_ms = 1000.0 / 60;

struct Worst {
    double set_up = 0;
    double push = 0;
    double selection = 0;

    void report(const std::string& name, bench::Figures& figures) const {
        figures.at_most(name + ": set-up", 1000 * set_up, frame_ms, "ms");
        figures.at_most(name + ": slowest check", 1000 * push, frame_ms, "ms");
        figures.at_most(name + ": slowest fatal targets", 1000 * selection, frame_ms, "ms");
    }
};

/// Each timed run has a new check, so that nothing is remembered from the run before.
void time_position(const Position& position, Worst& worst) {
    const std::vector<Square> movable = movable_boxes(position);
    Worst best{1, 1, 1};
    for (int run = 0; run < 3; ++run) {
        std::optional<DeadlockCheck> check;
        const auto keep_least = [](double& least, const std::function<void()>& job) {
            least = std::min(least, bench::cpu_seconds(job));
        };
        keep_least(best.set_up, [&] { check.emplace(position.shared_board()); });
        keep_least(best.push, [&] { (void)check->find(position); });
        keep_least(best.selection, [&] {
            if (!movable.empty())
                (void)check->fatal_targets(position, movable[movable.size() / 2]);
        });
    }
    worst = {std::max(worst.set_up, best.set_up), std::max(worst.push, best.push),
             std::max(worst.selection, best.selection)};
}

/// 200x200, with walls and boxes strewn about. Each box has a goal under it or beside it.
Position huge_level(std::size_t wall_percent, std::size_t box_percent, bool numbered) {
    constexpr std::size_t side = 200;
    Rng rng(wall_percent + box_percent);
    Rows rows(side, std::string(side, '#'));
    Numbering numbering;
    for (std::size_t row = 1; row + 1 < side; ++row) {
        for (std::size_t col = 1; col + 1 < side; col += 3) {
            const std::size_t draw = rng.below(100);
            const bool has_box = draw < 3 * box_percent && row > 1;
            const char* other = rng.below(100) < 3 * wall_percent && row > 1 ? " # " : "   ";
            rows[row].replace(col, 3, has_box ? (draw % 2 == 0 ? " $." : "  *") : other);
            if (has_box && numbered)
                numbering.boxes.push_back(static_cast<Tag>(1 + numbering.boxes.size()));
        }
    }
    rows[1][1] = '@';
    numbering.goals = numbering.boxes;
    return Position(Board::build(rows, numbering).board);
}

/// A check that finds a deadlock stops early, so the guilty boxes go to their goals until none is
/// found. Box and goal numbers agree, as both lists are in reading order.
Position without_deadlocks(Position position) {
    DeadlockCheck check(position.shared_board());
    while (const std::optional<Deadlock> found = check.find(position)) {
        std::vector<Square> boxes = position.boxes();
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            const Point at = position.board().point(boxes[box]);
            if (std::ranges::any_of(found->boxes, [&](Square guilty) {
                    const Point other = position.board().point(guilty);
                    return std::abs(other.col - at.col) + std::abs(other.row - at.row) <= 3;
                }))
                boxes[box] = position.board().goals()[box];
        }
        if (boxes == position.boxes())
            break;
        position = Position(position.shared_board(), position.player(), boxes);
    }
    return position;
}

} // namespace

int main() {
    bench::Figures figures;
    Worst huge;
    for (const std::size_t walls : {0U, 10U, 25U}) {
        for (const std::size_t boxes : {5U, 15U}) {
            time_position(without_deadlocks(huge_level(walls, boxes, false)), huge);
            time_position(without_deadlocks(huge_level(walls, boxes, true)), huge);
        }
    }
    huge.report("200x200, 2,000 to 6,000 boxes", figures);

    Worst ordinary;
    const std::string text = test::file_contents(bench::data_path("engine/xsokoban-solved.sok"));
    for (const Level& level : read_levels(text, "xsokoban").levels) {
        Position position = start_of(level);
        for (const Recording& recording : level.recordings) {
            for (const Move move : recording.moves) {
                position.apply(move);
                if (move.pushes && position.score().pushes % 25 == 1)
                    time_position(position, ordinary);
            }
        }
    }
    ordinary.report("XSokoban, every 25th push", figures);
    return figures.exit_status();
}
