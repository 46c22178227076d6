#include "cli/interactive.h"

#include "app/editing/drafts.h"
#include "app/editing/editor.h"
#include "cli/look.h"
#include "cli/run.h"
#include "screens/action_table.h"
#include "sources/descriptor.h"
#include "store/exchange/export.h"

#include <cstdlib>
#include <filesystem>
#include <fmt/format.h>

namespace sokotty::cli {

void apply_look_flags(const Arguments& arguments, Store& store) {
    Settings& settings = store.settings();
    set_look_flags(arguments, settings);
    if (arguments.has("--skin")) {
        const SkinEntry entry = store.skins().named(settings.text(Setting::skin));
        static_cast<void>(load_skin(entry, settings));
        settings.set_flag(Setting::skin, skin_reference(store.skins(), entry));
    }
}

TerminalOptions terminal_options(const Settings& settings) {
    return {.depth = chosen_depth(settings),
            .graphics = parse_graphics(settings.text(Setting::graphics)),
            .mouse = settings.is_on(Setting::mouse),
            .solid_blocks = settings.is_on(Setting::solid_blocks)};
}

namespace {

/// Writes progress and drafts where there may still be room, and gives the path. Throws.
std::string write_rescue(Store& store) {
    std::vector<Level> drafts;
    for (const editing::KeptDraft& kept : editing::Drafts(store.texts()).all())
        drafts.push_back(editing::Editor(kept.draft).level());
    const std::string text = export_played(store.progress(), std::move(drafts)).text;
    if (text.empty())
        throw Error("nothing to rescue");
    std::string path = std::filesystem::temp_directory_path() / "sokotty-unsaved-XXXXXX";
    const Descriptor file(mkstemp(path.data()));
    if (file.is_open() && file.write_all(text) && fsync(file.number()) == 0)
        return path;
    const int code = errno;
    if (file.is_open())
        unlink(path.c_str());
    fail_with_errno(path, code);
}

void tell_of_unsaved_changes(const Streams& streams, Store& store) {
    say(streams, "the latest changes are not saved: " + store.problem().value_or(""));
    try {
        say(streams, "put that right, then get your moves and drafts back with: sokotty import " +
                         write_rescue(store));
    } catch (const std::exception&) {
        say(streams, "they are lost; put that right, or set XDG_DATA_HOME to another disk, "
                     "before you play again");
    }
}

/// Gives the screens' last words, once the terminal is as it was.
std::vector<std::string> run_on_terminal(Store& store, const LevelInSet& level,
                                         const std::function<void(Stage&)>& open) {
    const Settings& settings = store.settings();
    const std::unique_ptr<Terminal> terminal = open_terminal(terminal_options(settings));
    Stage stage(*terminal, store, level);
    open(stage);
    if (const std::vector<std::string> mistakes = config_mistakes(settings); !mistakes.empty()) {
        const std::string& first = mistakes.front(); // Without its folder, so that the cause fits.
        stage.warn(first.substr(settings.config().path.rfind('/') + 1) +
                   (mistakes.size() > 1 ? fmt::format(" (and {} more)", mistakes.size() - 1) : ""));
    }
    stage.run_to_end();
    return stage.last_words();
}

} // namespace

Exit run_screens(const Streams& streams, Store& store, const LevelInSet& level,
                 const std::function<void(Stage&)>& open) {
    for (const std::string& line : run_on_terminal(store, level, open))
        say(streams, line);
    if (!store.save_patiently())
        tell_of_unsaved_changes(streams, store);
    return Exit::done;
}

} // namespace sokotty::cli
