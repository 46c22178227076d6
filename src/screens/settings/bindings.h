// The player's keys on all screens at once, for changing them.
#pragma once
#include "screens/kit/keymap.h"

namespace sokotty::inline screens::inline settings {

struct ActionCatalogue {
    ActionGroups all;      ///< In the order of the manual.
    ActionGroups on_board; ///< Those of the play screen, which share their keys.
    const ActionGroup* everywhere;
};

class Bindings {
public:
    Bindings(const ActionCatalogue& catalogue, const std::vector<KeyBinding>& bindings);

    struct Command {
        const ActionGroup* group;
        std::string line; ///< Such as "undo" or "slot 3".
        std::string_view help;
        std::vector<Key> keys;
    };
    /// All that a key alone can run, in the order of the manual.
    [[nodiscard]] const std::vector<Command>& commands() const { return commands_; }

    /// The other commands that would lose `key` if `line` were given it.
    [[nodiscard]] std::vector<std::string> rivals(const std::string& line, Key key) const;

private:
    void add(const ActionGroup& group, const Keymap& keymap);

    std::vector<Keymap> keymaps_;
    std::vector<Command> commands_;
};

} // namespace sokotty::inline screens::inline settings
