#include "store/exchange/export.h"

#include "cli/level_options.h"
#include "cli/run.h"
#include "formats/write.h"
#include "store/store.h"

namespace sokotty::cli {
namespace {

Exit run_export(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::read);
    store.flush_or_throw();
    Collection collection{.title = "Played levels"};
    if (arguments.has("SOURCE")) {
        Selection selection = select_levels(arguments, streams);
        std::vector<Level> chosen;
        for (const int number : selection.numbers)
            chosen.push_back(selection.level(number));
        collection = std::move(selection.collection);
        collection.levels = std::move(chosen);
    } else {
        collection.levels = store.progress().played_levels();
    }
    for (Level& level : collection.levels)
        level = with_progress(store.progress(), std::move(level));
    store.flush_or_throw();

    if (collection.levels.empty()) {
        say(streams, "nothing has been played yet, so nothing was written");
        return Exit::no;
    }
    write_output(arguments, streams, write_levels(collection));
    return Exit::done;
}

} // namespace

Command export_command() {
    return {.name = "export",
            .summary = "Write levels with your solutions and positions, as SOK",
            .details = "Without SOURCE, it writes every level that you have played. "
                       "'sokotty import' restores the result.",
            .group = Group::library,
            .order = 1,
            .options = source_options(Need::optional) + output_option(),
            .examples = {{"sokotty export -o backup.sok", "All your progress"},
                         {"sokotty export tutorial", "One collection, played or not"}},
            .run = run_export};
}

} // namespace sokotty::cli
