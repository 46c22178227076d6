#include "screens/common_actions.h"

#include "core/error.h"
#include "screens/action_table.h"
#include "screens/common/copied_screen.h"
#include "screens/common/help_screen.h"
#include "screens/play/play_screen.h"
#include "screens/stage.h"

#include <cctype>
#include <fmt/format.h>

namespace sokotty::inline screens {
namespace {

/// These actions are the loop's own, whichever screen is in front.
Stage& stage_of(Screen& screen) {
    return static_cast<Stage&>(screen.ui());
}

void leave(Screen& screen) {
    screen.ui().quit();
}

void cancel(Screen& screen) {
    if (!screen.cancel() && !screen.ui().is_alone())
        screen.ui().close();
}

void help(Screen& screen) {
    const bool is_playing = dynamic_cast<PlayScreen*>(&screen) != nullptr;
    screen.ui().open<HelpScreen>(screen.ui().keymap(), is_playing ? screen.board() : nullptr);
}

void command_line(Screen& screen) {
    Ui& ui = screen.ui();
    const auto run = [&ui](const std::string& line) {
        const bool is_number =
            !line.empty() && std::isdigit(static_cast<unsigned char>(line[0])) != 0;
        ui.run(is_number ? "level " + line : line);
    };
    ui.ask(TextQuestion{.label = ":",
                        .on_enter = run,
                        .complete =
                            [&screen](std::string_view line) {
                                return screen.ui().keymap().complete(screen, line);
                            },
                        .history = "commands"});
}

void redraw(Screen& screen) {
    screen.ui().terminal().invalidate();
}

void suspend(Screen& screen) {
    screen.on_hide();
    stage_of(screen).store().flush();
    screen.ui().terminal().suspend();
    screen.on_show();
}

void say_setting(Stage& ui, Setting setting, std::string_view skin) {
    ui.say(fmt::format("{} is {}. {}", info_of(setting).name, ui.settings().text(setting, skin),
                       info_of(setting).help));
}

void set(Screen& screen, std::string_view line) {
    Stage& ui = stage_of(screen);
    const std::string skin = ui.look().skin_entry().name;
    Setting changed{};
    ui.look().change_settings(
        [&](Settings& settings) { changed = settings.choose_from_text(line, skin); });
    say_setting(ui, changed, skin);
}

void mouse(Screen& screen, std::string_view value) {
    Stage& ui = stage_of(screen);
    if (value.empty())
        ui.settings().step(Setting::mouse);
    else
        ui.settings().choose(Setting::mouse, value);
    ui.say(ui.settings().is_on(Setting::mouse)
               ? "The mouse plays again."
               : "The mouse selects text now. :mouse on brings it back to the game.");
}

/// The keys come last, so that the command may have an argument: `:bind slot 3 = F2`.
void bind(Screen& screen, std::string_view line) {
    Stage& ui = stage_of(screen);
    const std::size_t equals = line.find(" =");
    const bool has_equals = equals != std::string_view::npos;
    const std::string command(has_equals ? line.substr(0, equals) : split_word(line).first);
    const std::string_view names = has_equals ? line.substr(equals + 2) : split_word(line).second;
    if (!is_action_name(split_word(command).first))
        throw Error(fmt::format("There is no action \"{}\". Help shows their names.", command));
    if (names.empty() && !has_equals)
        throw Error(fmt::format("Type :bind {0} KEY..., or :bind {0} default", command));
    if (split_word(names).first == "default") {
        ui.settings().forget_binding(command);
        return ui.say(command + " has its usual keys again.");
    }
    const std::vector<Key> keys = parse_keys(names);
    ui.settings().bind(command, keys);
    ui.say(keys.empty() ? command + " has no key now."
                        : fmt::format("{} is now on {}.", command, key_names(keys)));
}

std::vector<std::string> complete_bind(Screen& screen, std::string_view typed) {
    return typed.find(' ') == std::string_view::npos ? screen.ui().keymap().complete(screen, typed)
                                                     : std::vector<std::string>();
}

void show_copied(Screen& screen) {
    if (screen.ui().copied().empty())
        throw Error("Nothing has been copied yet.");
    screen.ui().open<CopiedScreen>();
}

} // namespace

const ActionGroup& common_actions() {
    static const ActionGroup group{
        "common",
        "On every screen",
        {{.name = "quit",
          .keys = "q",
          .help = "Close this screen; on the board, quit",
          .run = call<&Screen::close>,
          .alias = "q"},
         {"exit", "Ctrl+C", "Quit from anywhere", call<leave>},
         {"cancel", "Esc", "Cancel, or go back", call<cancel>},
         {"help", "? F1", "List the keys of this screen", call<help>},
         {"command", ":", "Type an action's name; Tab completes it", call<command_line>},
         {"redraw", "Ctrl+L", "Draw the screen again", call<redraw>},
         {"suspend", "Ctrl+Z", "Suspend to the shell", call<suspend>},
         {"set", "", "Change a setting, or give it its default", call<set>, "NAME VALUE",
          completing<complete_setting>},
         {"bind", "", "Give an action other keys, or its default", call<bind>, "ACTION KEY...",
          complete_bind},
         {"mouse", "", "Off leaves the mouse to select text", call<mouse>, "[on|off]"},
         {"copied", "", "Show the text last copied, for selecting", call<show_copied>}}};
    return group;
}

} // namespace sokotty::inline screens
