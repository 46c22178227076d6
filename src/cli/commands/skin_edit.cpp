#include "cli/interactive.h"
#include "cli/look.h"
#include "cli/skin_options.h"
#include "screens/skins/workshop_screen.h"

namespace sokotty::cli {
namespace {

Exit edit_skin(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::write);
    apply_look_flags(arguments, store);
    const SkinEntry entry = chosen_skin(arguments, store, arguments.text("SKIN").value_or(""));
    static_cast<void>(load_skin(entry, store.settings())); // Refuse it before taking the terminal.
    return run_screens(streams, store, resumed_level(store), [&](Stage& stage) {
        stage.open<WorkshopScreen>(stage.look(), stage.game(), entry);
    });
}

} // namespace

Command skin_edit_command() {
    return {.name = "skin edit",
            .summary = "Examine and change a skin in the workshop",
            .details =
                "Shows the sheet, and each tile beside what this terminal makes of it. Pictures "
                "can be put into tiles, and frames added, removed and reordered; the result is "
                "saved as a copy. The file is read again whenever it changes, so you can "
                "paint in another program.",
            .group = Group::skins,
            .order = 3,
            .options = skin_operand() + look_options() + cut_options(),
            .examples = {{"sokotty skin edit mine.png", "Watch a skin while you paint it"}},
            .run = edit_skin};
}

} // namespace sokotty::cli
