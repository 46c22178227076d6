#include "store/settings/settings.h"

#include "core/error.h"
#include "core/letter_case.h"
#include "formats/lines.h"
#include "store/database/database.h"
#include "store/database/packing.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline store {
namespace {

std::string scope_of(Setting setting, std::string_view skin) {
    return std::string(info_of(setting).is_per_skin() ? skin : "");
}

/// A value for no skin in particular holds for every skin that has none of its own.
const SettingValue* value_in(const SettingValues& values, Setting setting, std::string_view skin) {
    const auto by_skin = values.find(setting);
    if (by_skin == values.end())
        return nullptr;
    auto found = by_skin->second.find(skin);
    if (found == by_skin->second.end())
        found = by_skin->second.find(std::string_view());
    return found == by_skin->second.end() ? nullptr : &found->second;
}

void drop_binding(std::vector<KeyBinding>& bindings, const std::string& action) {
    std::erase_if(bindings, [&](const KeyBinding& binding) { return binding.action == action; });
}

} // namespace

Settings::Settings(Database& database, Config config)
    : database_(&database), config_(std::move(config)) {
    for (const SettingInfo& info : all_settings())
        initial_.push_back(parse_setting(info.id, info.initial));
    database.read("SELECT name, skin, value FROM settings", {}, [this](const sql::Row& row) {
        try {
            const Setting setting = setting_named(row.text(0));
            chosen_[setting][row.text(1)] = parse_setting(setting, row.text(2));
        } catch (const Error&) {
            return; // Another release's choice stays stored for that release.
        }
    });
    database.read("SELECT action, keys FROM keys ORDER BY rowid", {}, [this](const sql::Row& row) {
        KeyBinding binding{.action = row.text(0)};
        for (const std::string& name : unpack_list(row.text(1))) {
            if (const std::optional<Key> key = parse_key(name))
                binding.keys.push_back(*key);
        }
        chosen_keys_.push_back(std::move(binding));
    });
}

int Settings::number(Setting setting, std::string_view skin) const {
    return find(setting, skin).first->number;
}

const std::string& Settings::text(Setting setting, std::string_view skin) const {
    return find(setting, skin).first->text;
}

SettingLayer Settings::layer(Setting setting, std::string_view skin) const {
    return find(setting, skin).second;
}

void Settings::choose(Setting setting, std::string_view value, std::string_view skin) {
    const SettingValue parsed = parse_setting(setting, value);
    const std::string scope = scope_of(setting, skin);
    flags_[setting].erase(scope);
    flags_[setting].erase("");
    chosen_[setting][scope] = parsed;
    store("REPLACE INTO settings VALUES (?, ?, ?)", {info_of(setting).name, scope, parsed.text});
}

void Settings::step(Setting setting, int by, std::string_view skin) {
    const SettingInfo& info = info_of(setting);
    const int now = number(setting, skin);
    if (info.type == SettingType::number) {
        // Where 0 is allowed, it stands one place below the range.
        const int lowest = info.zero_is_auto ? info.low - 1 : info.low;
        const int next = std::clamp(std::max(now, lowest) + by, lowest, info.high);
        choose(setting, std::to_string(next < info.low ? 0 : next), skin);
    } else if (info.type != SettingType::text) {
        const auto count = static_cast<int>(info.choices.size());
        choose(setting, info.choices[static_cast<std::size_t>((now + by % count + count) % count)],
               skin);
    }
}

void Settings::forget(Setting setting, std::string_view skin) {
    const std::string scope = scope_of(setting, skin);
    flags_[setting].erase(scope);
    flags_[setting].erase("");
    chosen_[setting].erase(scope);
    store("DELETE FROM settings WHERE name = ? AND skin = ?", {info_of(setting).name, scope});
}

Setting Settings::choose_from_text(std::string_view line, std::string_view skin) {
    line = trimmed(line);
    const std::size_t gap = std::min(line.find_first_of(" \t="), line.size());
    if (gap == 0)
        throw Error("name a setting and its value, such as 'view text'");
    const Setting setting = setting_named(line.substr(0, gap));
    std::string_view value = trimmed(line.substr(gap));
    if (value.starts_with('='))
        value = trimmed(value.substr(1));
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
        value = value.substr(1, value.size() - 2);

    if (equal_ignoring_case(value, "default"))
        forget(setting, skin);
    else if (!value.empty())
        choose(setting, value, skin);
    else if (info_of(setting).type == SettingType::toggle)
        choose(setting, "on", skin);
    else
        throw Error(fmt::format("{} is {}; it takes {}", info_of(setting).name, text(setting, skin),
                                allowed_values(setting)));
    return setting;
}

Settings Settings::unstored_copy() const {
    Settings copy = *this;
    copy.database_ = nullptr;
    return copy;
}

void Settings::store(sql::Statement statement, sql::Values values) {
    if (database_ != nullptr)
        database_->change(statement, std::move(values));
}

void Settings::set_flag(Setting setting, std::string_view value, std::string_view skin) {
    flags_[setting][scope_of(setting, skin)] = parse_setting(setting, value);
}

std::vector<KeyBinding> Settings::key_bindings() const {
    std::vector<KeyBinding> bindings = config_.keys;
    for (const KeyBinding& chosen : chosen_keys_) {
        drop_binding(bindings, chosen.action);
        bindings.push_back(chosen);
    }
    return bindings;
}

void Settings::bind(const std::string& action, const std::vector<Key>& keys) {
    KeyBinding binding{.action = action, .keys = keys};
    std::vector<std::string> names(keys.size());
    std::transform(keys.begin(), keys.end(), names.begin(), key_name);
    store("REPLACE INTO keys VALUES (?, ?)", {action, pack_list(names)});
    drop_binding(chosen_keys_, binding.action);
    chosen_keys_.push_back(std::move(binding));
}

void Settings::forget_binding(const std::string& action) {
    store("DELETE FROM keys WHERE action = ?", {action});
    drop_binding(chosen_keys_, action);
}

std::pair<const SettingValue*, SettingLayer> Settings::find(Setting setting,
                                                            std::string_view skin) const {
    if (const SettingValue* value = value_in(flags_, setting, skin))
        return {value, SettingLayer::flag};
    if (const SettingValue* value = value_in(chosen_, setting, skin))
        return {value, SettingLayer::chosen};
    if (const SettingValue* value = value_in(config_.values, setting, skin))
        return {value, SettingLayer::file};
    return {&initial_[static_cast<std::size_t>(setting)], SettingLayer::initial};
}

} // namespace sokotty::inline store
