// What the settings screen lists and changes. settings_drawing.cpp draws it.
#include "screens/settings/settings_screen.h"

#include "cells/text.h"
#include "core/error.h"
#include "core/letter_case.h"
#include "screens/kit/ui.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace sokotty::inline screens::inline settings {
namespace {

/// A setting that names a skin goes through those of the library.
void step_skin(Look& look, Setting setting, int by) {
    const std::vector<SkinEntry> skins = look.skins().list();
    const auto place =
        std::ranges::find(skins, look.settings().text(setting), &SkinEntry::name) - skins.begin();
    const auto count = std::ssize(skins);
    const auto next = place == count ? 0 : (place + by + count) % count;
    look.settings().choose(setting, skins.at(static_cast<std::size_t>(next)).name);
}

/// For the changes that do not show by themselves, or could leave the player stuck.
void explain_change(Ui& ui, const Settings& settings, Setting setting) {
    if (setting == Setting::solid_blocks)
        ui.say("This takes effect at the next start.");
    else if (setting == Setting::mouse && !settings.is_on(setting))
        ui.say(ui.with_keys("The mouse selects text now. {continue} brings it back to the game."));
}

SettingLayer layer_of(const std::vector<KeyBinding>& bindings, const std::string& command) {
    const auto binding = std::ranges::find(bindings, command, &KeyBinding::action);
    if (binding == bindings.end())
        return SettingLayer::initial;
    return binding->line > 0 ? SettingLayer::file : SettingLayer::chosen;
}

} // namespace

SettingsScreen::SettingsScreen(Ui& ui, Look& look, ActionCatalogue catalogue,
                               std::vector<std::string> mistakes)
    : ListScreen(ui), look_(&look), settings_(&look.settings()), catalogue_(std::move(catalogue)),
      mistakes_(std::move(mistakes)) {}

ActionGroups SettingsScreen::actions() const {
    return {&settings_actions(), &list_actions()};
}

std::string SettingsScreen::skin() const {
    return look_->skin_entry().name;
}

/// Done for each frame, since `:set` and `:bind` work here too.
void SettingsScreen::list() {
    rows_.clear();
    last_heading_.clear();
    if (page_ == Page::settings)
        list_settings();
    else if (page_ == Page::keys)
        list_keys();
    cursor_.shape(rows_.size(), rows_in_view_);
    leave_heading(false);
}

void SettingsScreen::list_settings() {
    const std::string name = skin();
    const Settings& settings = *settings_;
    for (const SettingInfo& info : all_settings()) {
        const bool is_slot = info.id >= Setting::slot3 && info.id <= Setting::slot8;
        const bool is_auto = info.zero_is_auto && settings.number(info.id, name) == 0;
        add_row(info.is_per_skin() ? "For the skin " + name : (is_slot ? "Skin slots" : "Game"),
                {std::string(info.name), settings.text(info.id, name) + (is_auto ? " (auto)" : ""),
                 info.help, settings.layer(info.id, name), info.id});
    }
}

void SettingsScreen::list_keys() {
    const std::vector<KeyBinding> chosen = settings_->key_bindings();
    const Bindings bindings(catalogue_, chosen);
    for (const Bindings::Command& command : bindings.commands())
        add_row(std::string(command.group->title),
                {command.line, key_names(command.keys), command.help,
                 layer_of(chosen, command.line), std::nullopt, command.keys});
}

void SettingsScreen::add_row(const std::string& heading, Row row) {
    if (!filter_.empty() && row.name != changed_ &&
        !contains_ignoring_case(fmt::format("{} {} {} {}", row.name, row.value, row.help, heading),
                                filter_))
        return;
    if (std::exchange(last_heading_, heading) != heading)
        rows_.push_back({heading});
    rows_.push_back(std::move(row));
}

void SettingsScreen::leave_heading(bool upwards) {
    if (rows_.empty())
        return;
    std::size_t place = cursor_.chosen();
    if (rows_[place].is_heading())
        place = upwards && place > 0 ? place - 1 : place + 1;
    if (rows_[place - 1].is_heading()) // Brings it into view.
        cursor_.choose(place - 1);
    cursor_.choose(place);
}

void SettingsScreen::move(ListMove way) {
    if (page_ == Page::mistakes)
        return mistakes_scroll_.move(way);
    cursor_.move(way);
    leave_heading(way == ListMove::up);
}

bool SettingsScreen::cancel() {
    return !std::exchange(filter_, {}).empty();
}

void SettingsScreen::open_page(Page page) {
    page_ = page;
    filter_.clear();
    cursor_.choose(0);
}

void SettingsScreen::turn_page(int by) {
    const int pages = mistakes_.empty() ? 2 : 3;
    open_page(static_cast<Page>((static_cast<int>(page_) + by + pages) % pages));
}

void SettingsScreen::search() {
    const auto apply = [this](const std::string& text) {
        filter_ = text;
        changed_.clear();
        cursor_.choose(0);
    };
    ui().ask(TextQuestion{.label = "/", .on_change = apply, .on_cancel = [apply] { apply({}); }});
}

SettingsScreen::Row SettingsScreen::chosen() {
    list();
    if (page_ == Page::mistakes)
        throw Error("Mend these in the file. It is read at each start.");
    if (rows_.empty())
        throw Error("Nothing matches. Esc shows everything again.");
    changed_ = rows_[cursor_.chosen()].name;
    return rows_[cursor_.chosen()];
}

SettingsScreen::Row SettingsScreen::chosen_command() {
    if (page_ != Page::keys)
        throw Refusal(ui().with_keys("That is for keys, which {next-page} goes to."));
    return chosen();
}

void SettingsScreen::step(int by) {
    const Row row = chosen();
    if (!row.setting)
        throw Refusal(ui().with_keys("Press {continue}, and then the new key."));
    const SettingInfo& info = info_of(*row.setting);
    if (info.type == SettingType::text)
        step_skin(*look_, info.id, by);
    else if (info.id == Setting::columns || info.id == Setting::rows)
        step_cut(*settings_, look_->skin_entry(), info.id, by);
    else
        settings_->step(info.id, info.id == Setting::frame_delay ? 10 * by : by, skin());
    explain_change(ui(), *settings_, info.id);
}

void SettingsScreen::change() {
    const Row row = chosen();
    if (!row.setting)
        return ask_for_key(row, {});
    const Setting setting = *row.setting;
    if (info_of(setting).type != SettingType::number)
        return step(1);
    ui().ask(TextQuestion{.label = fmt::format("{} ({}): ", row.name, allowed_values(setting)),
                          .on_enter = [this, setting](const std::string& text) {
                              if (text.empty())
                                  return;
                              look_->change_settings([&](Settings& changed) {
                                  changed.choose(setting, text, skin());
                              });
                          }});
}

void SettingsScreen::add_key() {
    const Row row = chosen_command();
    ask_for_key(row, row.keys);
}

void SettingsScreen::ask_for_key(const Row& row, std::vector<Key> kept) {
    const std::string sentence =
        fmt::format("Press {} key for {}.", kept.empty() ? "the new" : "another", row.name);
    ui().ask(KeyQuestion{
        sentence,
        {{"Esc", "cancel"}},
        [this, command = row.name, before = std::move(kept)](Key key) {
            std::vector<Key> keys = before;
            if (std::ranges::find(keys, key) == keys.end())
                keys.push_back(key);
            const auto bind = [this, command, keys] {
                settings_->bind(command, keys);
                ui().say(fmt::format("{} is now on {}.", command, key_names(keys)));
            };
            const std::vector<std::string> rivals =
                Bindings(catalogue_, settings_->key_bindings()).rivals(command, key);
            if (rivals.empty())
                bind();
            else
                ui().confirm(fmt::format("Take {} from {}?", key_name(key),
                                         shortened(fmt::to_string(fmt::join(rivals, ", ")), 40)),
                             bind);
            return true;
        }});
}

void SettingsScreen::unbind() {
    const Row row = chosen_command();
    settings_->bind(row.name, {});
    ui().say(row.name + ui().with_keys(" has no key now. {default} gives back its usual ones."));
}

void SettingsScreen::restore() {
    const Row row = chosen();
    if (row.layer == SettingLayer::file)
        throw Error("config.toml sets this. Take its line out, or choose another value here.");
    if (!row.setting)
        return settings_->forget_binding(row.name);
    settings_->forget(*row.setting, skin());
    explain_change(ui(), *settings_, *row.setting);
}

const ActionGroup& settings_actions() {
    using Owner = SettingsScreen;
    static const ActionGroup group{
        "settings",
        "Settings",
        {{"continue", "Enter Space", "Change the value, or the key", call<&Owner::change>},
         {"left", "Left h a", "The value before", call<&Owner::step, -1>},
         {"right", "Right l d", "The next value", call<&Owner::step, 1>},
         {"default", "Delete Backspace", "Drop your choice", call<&Owner::restore>},
         {"add-key", "+", "Give the action one more key", call<&Owner::add_key>},
         {"unbind", "-", "Leave the action without a key", call<&Owner::unbind>},
         {"next-page", "Tab", "Settings, keys, or the file's mistakes", call<&Owner::turn_page, 1>},
         {"previous-page", "Shift+Tab", "The page before", call<&Owner::turn_page, -1>},
         {"filter", "/", "Search", call<&Owner::search>}},
        {{"click", "On a value, change it"}}};
    return group;
}

} // namespace sokotty::inline screens::inline settings
