// The settings in force: default < config.toml < chosen in the game < flag.
#pragma once
#include "store/database/sqlite.h"
#include "store/settings/config.h"

namespace sokotty::inline store {

class Database;

enum class SettingLayer : std::uint8_t { initial, file, chosen, flag };

/// `skin` is a skin's name. It counts only for the settings that are kept for each skin.
class Settings {
public:
    Settings(Database& database, Config config);

    /// These reads touch no disk.
    [[nodiscard]] bool is_on(Setting setting, std::string_view skin = {}) const {
        return number(setting, skin) != 0;
    }
    [[nodiscard]] int number(Setting setting, std::string_view skin = {}) const;
    [[nodiscard]] const std::string& text(Setting setting, std::string_view skin = {}) const;
    /// `Enum` lists the choices in the table's order.
    template <class Enum>
    [[nodiscard]] Enum choice(Setting setting, std::string_view skin = {}) const {
        return static_cast<Enum>(number(setting, skin));
    }
    [[nodiscard]] SettingLayer layer(Setting setting, std::string_view skin = {}) const;

    /// A choice made in the game: it is stored, and replaces a flag. Throws Error on a bad value.
    void choose(Setting setting, std::string_view value, std::string_view skin = {});
    /// Chooses the value `by` places on: choices go round, numbers stop at their ends.
    void step(Setting setting, int by = 1, std::string_view skin = {});
    /// Drops the choice and the flag, so that config.toml or the default holds again.
    void forget(Setting setting, std::string_view skin = {});
    /// What follows `:set `: "NAME VALUE", "NAME=VALUE", "NAME default", or a toggle's name alone
    /// to turn it on. Settings for each skin go to `skin`. Throws Error.
    Setting choose_from_text(std::string_view line, std::string_view skin);
    /// A copy to try changes on: it stores nothing.
    [[nodiscard]] Settings unstored_copy() const;
    /// For this run only. Throws Error on a bad value.
    void set_flag(Setting setting, std::string_view value, std::string_view skin = {});

    /// Those of config.toml in its order, then those chosen in the game; an action comes once.
    [[nodiscard]] std::vector<KeyBinding> key_bindings() const;
    /// No keys at all leaves the action unbound.
    void bind(const std::string& action, const std::vector<Key>& keys);
    void forget_binding(const std::string& action);

    /// What only the file can say, and its mistakes.
    [[nodiscard]] const Config& config() const { return config_; }

private:
    [[nodiscard]] std::pair<const SettingValue*, SettingLayer> find(Setting setting,
                                                                    std::string_view skin) const;

    void store(sql::Statement statement, sql::Values values);

    Database* database_; ///< Null in an unstored copy.
    Config config_;
    std::vector<SettingValue> initial_;
    SettingValues chosen_;
    SettingValues flags_;
    std::vector<KeyBinding> chosen_keys_;
};

} // namespace sokotty::inline store
