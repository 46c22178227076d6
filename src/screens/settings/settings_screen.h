// Every setting and every key, and what is wrong in config.toml, as three pages.
#pragma once
#include "app/skins/look.h"
#include "screens/kit/list_screen.h"
#include "screens/settings/bindings.h"
#include "store/settings/settings.h"

namespace sokotty::inline screens::inline settings {

class SettingsScreen final : public ListScreen {
public:
    /// `mistakes` are those of config.toml.
    SettingsScreen(Ui& ui, Look& look, ActionCatalogue catalogue,
                   std::vector<std::string> mistakes);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override;
    bool cancel() override;

    void turn_page(int by);
    void search();
    void step(int by);
    void change();
    void add_key();
    void unbind();
    void restore();

private:
    enum class Page : std::uint8_t { settings, keys, mistakes };

    /// A heading has only a name.
    struct Row {
        std::string name;
        std::string value = {};
        std::string_view help = {};
        SettingLayer layer = SettingLayer::initial;
        std::optional<Setting> setting = {};
        std::vector<Key> keys = {};

        [[nodiscard]] bool is_heading() const { return help.empty(); }
    };

    void list();
    void list_settings();
    void list_keys();
    void add_row(const std::string& heading, Row row);
    void leave_heading(bool upwards);
    void open_page(Page page);
    [[nodiscard]] Row chosen();
    [[nodiscard]] Row chosen_command();
    [[nodiscard]] std::string skin() const;
    void ask_for_key(const Row& row, std::vector<Key> kept);

    void draw_tabs(Canvas& canvas, Rect line);
    void draw_row(Canvas& canvas, Rect line, std::size_t place);
    void draw_details(Canvas& canvas, Rect area) const;
    void draw_mistakes(Canvas& canvas, Rect area);

    Look* look_;
    Settings* settings_;
    ActionCatalogue catalogue_;
    std::vector<std::string> mistakes_;
    Page page_ = Page::settings;
    std::string filter_;
    std::string changed_; ///< This row stays listed, though its new value may fail the filter.
    std::vector<Row> rows_;
    std::string last_heading_;
    int rows_in_view_ = 1;
    ListCursor cursor_;
    Scroll mistakes_scroll_;
};

[[nodiscard]] const ActionGroup& settings_actions();

} // namespace sokotty::inline screens::inline settings
