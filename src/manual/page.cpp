#include "manual/page.h"

#include "cli/help.h"
#include "manual/roff.h"
#include "screens/action_table.h"
#include "store/settings/setting_table.h"

#include <fmt/format.h>

namespace sokotty::manual {
namespace {

using Commands = std::vector<cli::Command>;

std::string title() {
    return fmt::format(".TH SOKOTTY 6 \"\" \"sokotty {}\" Games\n.nh\n.ad l\n", cli::version()) +
           section("NAME") + "sokotty \\- Sokoban for the terminal\n";
}

std::string synopsis(const Commands& commands) {
    std::string roff = section("SYNOPSIS");
    for (const cli::Command& command : commands)
        roff += fmt::format("\\fB{}\\fR {}\n.br\n", escaped(cli::full_name(command)),
                            escaped(cli::synopsis(command)));
    return roff;
}

std::string described(const cli::Command& command) {
    std::string roff = paragraphs(command.summary + ". " + command.details);
    for (const cli::Option& option : command.options)
        roff += entry(cli::spelling(option), cli::explanation(option) + '.');
    if (!command.examples.empty())
        roff += paragraphs("For example:");
    for (const cli::Example& example : command.examples)
        roff += entry(example.line, example.meaning + '.');
    return roff;
}

std::string description(const Commands& commands) {
    std::string roff =
        section("DESCRIPTION") +
        paragraphs("Push every box onto a goal. Boxes can be pushed but not pulled, and only one "
                   "at a time. sokotty draws the board as characters, or as a YSokoban skin in "
                   "half-block cells, and is played with the keys or the mouse, also over SSH.");
    for (const cli::Command& command : commands)
        if (command.name.empty())
            roff += described(command);
    return roff;
}

std::string action_entry(const Action& action) {
    std::string keys(action.keys);
    for (const Preset& preset : action.presets)
        keys.append(keys.empty() ? "" : " ").append(preset.keys);
    const std::string command = fmt::format(
        ":{}{}{}", action.name, action.parameters.empty() ? "" : " ", action.parameters);
    return entry(keys.empty() ? command : fmt::format("{}   ({})", keys, command),
                 fmt::format("{}.", action.help));
}

std::string keys() {
    std::string roff = section("KEYS") +
                       paragraphs("Each action also has a name. Type it after a colon, or give it "
                                  "other keys with :bind or under [keys] in config.toml.");
    for (const ActionGroup* group : all_action_groups()) {
        roff += subsection(group->title);
        for (const Action& action : group->actions)
            roff += action_entry(action);
        for (const Gesture& gesture : group->gestures)
            roff += entry(gesture.what, fmt::format("{}.", gesture.help));
    }
    return roff;
}

std::string subcommands(const Commands& commands) {
    std::string roff =
        section("COMMANDS") +
        paragraphs("Every command also takes --help, --version and --licence. Results go to "
                   "standard output, and messages to standard error.");
    for (const cli::Command& command : commands)
        if (!command.name.empty())
            roff += subsection(cli::full_name(command) + ' ' + cli::synopsis(command)) +
                    described(command);
    return roff;
}

std::string setting_entries(bool per_skin) {
    std::string roff;
    for (const SettingInfo& setting : all_settings()) {
        if (setting.is_per_skin() != per_skin)
            continue;
        const std::string_view help =
            setting.help.substr(0, setting.help.find_last_not_of('.') + 1);
        const std::string initial =
            setting.initial.empty() ? "" : fmt::format(" (default: {})", setting.initial);
        roff += entry(setting.name,
                      fmt::format("{}. Takes {}{}.", help, allowed_values(setting.id), initial));
    }
    return roff;
}

std::string settings() {
    return section("SETTINGS") +
           paragraphs("Write them in config.toml, or change them in the game with :set NAME VALUE. "
                      "What is chosen in the game is kept with the progress and wins over the "
                      "file, and a flag wins over both.") +
           setting_entries(false) + subsection("Kept for each skin") + setting_entries(true);
}

std::string exit_status() {
    return section("EXIT STATUS") + entry("0", "Done, or the answer is yes.") +
           entry("1", "The answer is no: not solved, or no path.") +
           entry("2", "Wrong usage or unusable input. One line names the file, the place and the "
                      "cause.");
}

std::string files() {
    return section("FILES") +
           entry("$XDG_DATA_HOME/sokotty/",
                 "Progress, and imported levels and skins. By default ~/.local/share/sokotty/.") +
           entry("$XDG_CONFIG_HOME/sokotty/config.toml",
                 "Settings; sokotty never writes it. By default ~/.config/sokotty/config.toml.");
}

} // namespace

std::string page(const Commands& commands) {
    std::string roff = title();
    roff += synopsis(commands);
    roff += description(commands);
    roff += keys();
    roff += subcommands(commands);
    roff += settings();
    roff += exit_status();
    roff += files();
    return roff;
}

} // namespace sokotty::manual
