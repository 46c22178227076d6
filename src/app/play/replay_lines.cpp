#include "app/play/replay_lines.h"

#include "core/replay.h"

#include <unordered_set>

namespace sokotty::inline app {

std::vector<ReplayLine> replay_lines(const Level& level, const OpenLevel& record) {
    std::vector<ReplayLine> lines;
    std::unordered_set<std::string> listed{""};
    const auto add = [&](ReplayLine line) {
        if (listed.insert(to_lurd(line.moves)).second)
            lines.push_back(std::move(line));
    };
    for (const Solution& solution : record.solutions())
        add({solution.helped() ? "With help"
                               : (solution.title.empty() ? "Your solution" : solution.title),
             solution.moves, std::max(solution.origin, Origin::own_replay)});
    add({"Your present line", record.tree().moves_to(record.history().line().back())});
    for (const Recording& recording : level.recordings)
        if (recording.kind == Recording::Kind::solution &&
            replay(record.start(), recording.moves).solves())
            add({recording.title.empty() ? "The level's solution" : recording.title,
                 recording.moves, Origin::replay});
    return lines;
}

} // namespace sokotty::inline app
