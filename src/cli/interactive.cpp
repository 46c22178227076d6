#include "cli/interactive.h"

#include "cli/look.h"
#include "screens/action_table.h"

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
            .mouse = settings.is_on(Setting::mouse),
            .solid_blocks = settings.is_on(Setting::solid_blocks)};
}

Exit run_screens(Store& store, const LevelInSet& level, const std::function<void(Stage&)>& open) {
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
    return Exit::done;
}

} // namespace sokotty::cli
