#include "store/exchange/export.h"

#include "core/replay.h"
#include "formats/recording.h"
#include "store/names.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline store {
namespace {

// Notes under a recording, for what SOK has no way to say. Other programs ignore them.
constexpr std::string_view numbered_note = "Numbered";
constexpr std::string_view helped_note = "Helped";
constexpr std::string_view position_note = "Position";

void note_if(bool holds, Recording& recording, std::string_view key) {
    if (holds)
        recording.notes.push_back(std::string(key) + ": yes");
}

Recording recording_of(const Solution& solution, PlayMode mode) {
    Recording recording{.title = solution.title, .moves = solution.moves};
    note_if(mode.numbered, recording, numbered_note);
    note_if(solution.helped(), recording, helped_note);
    return recording;
}

/// The line of play through the present, with what redo would play.
Recording position_of(const OpenLevel& open) {
    const History& history = open.history();
    const Moves moves = open.tree().moves_to(history.line().back());
    Recording recording{.kind = Recording::Kind::saved_game, .title = "SaveGame"};
    if (open.mode().reversed) {
        recording.kind = Recording::Kind::reverse;
        recording.text = reverse_text({moves, history.depth()});
    } else {
        recording.moves = moves;
        if (history.depth() < moves.size())
            recording.played = history.depth();
    }
    note_if(true, recording, position_note);
    note_if(open.mode().numbered, recording, numbered_note);
    note_if(open.helped(), recording, helped_note);
    return recording;
}

/// The nodes that the tree already has for the start of `moves`, from the root on.
std::vector<NodeId> known_part(const MoveTree& tree, const Moves& moves) {
    std::vector<NodeId> nodes{NodeId::root};
    for (const Move move : moves) {
        const std::vector<NodeId> children = tree.children(nodes.back());
        const auto child = std::find_if(children.begin(), children.end(),
                                        [&](NodeId node) { return tree.move(node) == move; });
        if (child == children.end())
            break;
        nodes.push_back(*child);
    }
    return nodes;
}

/// Each push ends an action, so that one undo does not take back the whole game.
void play_by_pushes(OpenLevel& open, const Moves& moves, std::size_t first) {
    Moves action;
    for (std::size_t number = first; number < moves.size(); ++number) {
        action.push_back(moves[number]);
        if (moves[number].pushes)
            open.play(std::exchange(action, {}));
    }
    open.play(action);
}

bool restore_position(OpenLevel& open, const Recording& recording) {
    const RecordedLine line = line_of(recording);
    const Replay checked = replay(open.start(), line.moves);
    const std::vector<NodeId> known = known_part(open.tree(), checked.moves);
    if (checked.error || known.size() > checked.moves.size())
        return false;

    const bool under_way = open.history().line().size() > 1;
    const NodeId present = open.present();
    const NodeId end_of_line = open.history().line().back();
    open.go_to(known.back());
    play_by_pushes(open, checked.moves, known.size() - 1);
    if (under_way) {
        open.go_to(end_of_line);
        open.go_to(present);
    } else {
        open.go_to(open.history().line()[std::min(line.played, checked.moves.size())]);
    }
    if (says_yes(recording.notes, helped_note))
        open.set_helped(true);
    return true;
}

bool has_numbers(const Level& level) {
    return !level.numbering.empty() && start_of(level, true).board().is_numbered();
}

void restore_in_mode(OpenLevel open, const std::vector<const Recording*>& recordings,
                     Restored& restored) {
    for (const Recording* recording : recordings) {
        if (recording->kind != Recording::Kind::solution ||
            says_yes(recording->notes, position_note)) {
            restored.positions += restore_position(open, *recording) ? 1U : 0U;
            continue;
        }
        const Origin origin =
            says_yes(recording->notes, helped_note) ? Origin::helped : Origin::imported;
        if (open.restore_solution({recording->moves, origin, recording->title}))
            ++restored.solutions;
    }
}

constexpr std::array<PlayMode, 4> all_modes{
    {{false, false}, {false, true}, {true, false}, {true, true}}};

} // namespace

Level with_progress(const Progress& progress, Level level) {
    level.recordings.clear();
    if (!level.problem.empty())
        return level;
    for (const PlayMode mode : all_modes) {
        if (mode.numbered && !has_numbers(level))
            break;
        const OpenLevel open = progress.open(level, mode);
        if (!mode.reversed) {
            for (const Solution& solution : open.solutions())
                level.recordings.push_back(recording_of(solution, mode));
        }
        if (open.history().line().size() > 1)
            level.recordings.push_back(position_of(open));
    }
    return level;
}

Restored restore_progress(Progress& progress, const Level& level) {
    Restored restored;
    if (!level.problem.empty())
        return restored;
    for (const PlayMode mode : all_modes) {
        std::vector<const Recording*> recordings;
        for (const Recording& recording : level.recordings) {
            if (recording.kind != Recording::Kind::illegal &&
                mode == PlayMode{says_yes(recording.notes, numbered_note),
                                 recording.kind == Recording::Kind::reverse})
                recordings.push_back(&recording);
        }
        if (!recordings.empty())
            restore_in_mode(progress.open(level, mode), recordings, restored);
    }
    return restored;
}

} // namespace sokotty::inline store
