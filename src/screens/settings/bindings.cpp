#include "screens/settings/bindings.h"

#include <algorithm>

namespace sokotty::inline screens::inline settings {

Bindings::Bindings(const ActionCatalogue& catalogue, const std::vector<KeyBinding>& bindings) {
    ActionGroups on_board = catalogue.on_board;
    on_board.push_back(catalogue.everywhere);
    keymaps_.emplace_back(on_board, bindings);
    for (const ActionGroup* group : catalogue.all) {
        const bool is_on_board = std::ranges::find(on_board, group) != on_board.end();
        if (!is_on_board)
            keymaps_.emplace_back(ActionGroups{group, catalogue.everywhere}, bindings);
        add(*group, is_on_board ? keymaps_.front() : keymaps_.back());
    }
}

void Bindings::add(const ActionGroup& group, const Keymap& keymap) {
    for (const Action& action : group.actions) {
        const auto add_line = [&](const std::string& line) {
            std::vector<Key> keys = keymap.keys_for(line);
            std::erase_if(keys, [&](Key key) { return keymap.command_for(key) != line; });
            commands_.push_back({&group, line, action.help, std::move(keys)});
        };
        if (action.parameters.empty() || action.parameters.starts_with('['))
            add_line(std::string(action.name));
        for (const Preset& preset : action.presets)
            add_line(std::string(action.name) + ' ' + std::string(preset.argument));
    }
}

std::vector<std::string> Bindings::rivals(const std::string& line, Key key) const {
    std::vector<std::string> found;
    for (const Keymap& keymap : keymaps_) {
        const std::optional<std::string> holder = keymap.command_for(key);
        if (holder && holder != line && keymap.find(split_word(line).first) != nullptr &&
            std::ranges::find(found, *holder) == found.end())
            found.push_back(*holder);
    }
    return found;
}

} // namespace sokotty::inline screens::inline settings
