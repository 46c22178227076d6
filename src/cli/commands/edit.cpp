#include "app/editing/saving.h"
#include "cli/interactive.h"
#include "cli/look.h"
#include "core/error.h"
#include "screens/editor/editor_screen.h"

namespace sokotty::cli {
namespace {

using namespace editing;

DraftSource chosen_source(const Arguments& arguments, Store& store) {
    const std::optional<std::string> path = arguments.text("FILE");
    const std::optional<int> number = arguments.integer("--level");
    if (number && !path)
        throw Error("--level needs a FILE");
    if (path == "-")
        throw Error("standard input cannot be edited; name a file, or paste the level");
    DraftSource first =
        path ? source_in_file(*path, static_cast<std::size_t>(number.value_or(1) - 1))
             : new_in_library();
    if (!number)
        for (const KeptDraft& kept : Drafts(store.texts()).all())
            if (!path || kept.draft.source.location == first.location)
                return kept.draft.source;
    return first;
}

Exit edit(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::write);
    apply_look_flags(arguments, store);
    const DraftSource source = chosen_source(arguments, store);
    return run_screens(streams, store, resumed_level(store), [&](Stage& stage) {
        stage.open<EditorScreen>(store, stage.look(), stage.game(), source);
    });
}

} // namespace

Command edit_command() {
    return {.name = "edit",
            .summary = "Make or change a level",
            .details = "Draw with the mouse, or with the arrow keys and # $ . @. t tries the level "
                       "out, c asks the solver, :w saves and ? lists every key.\n"
                       "Saving changes one level of FILE and leaves the rest as it is; without a "
                       "FILE it goes to the collection My levels. What is not saved is kept as a "
                       "draft, and the editor opens on the latest one.",
            .group = Group::play,
            .order = 1,
            .options = Options{{.name = "FILE",
                                .kind = Kind::path,
                                .help = "A level file, which need not exist yet"},
                               {.name = "--level",
                                .kind = Kind::integer,
                                .value_name = "N",
                                .help = "Take level N, counted from 1; one past the last is new",
                                .min = 1}} +
                       look_options(),
            .examples = {{"sokotty edit", "Draw a level, or go on with your draft"},
                         {"sokotty edit mine.sok --level 3", "Change one level of a file"}},
            .run = edit};
}

} // namespace sokotty::cli
