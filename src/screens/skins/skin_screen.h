// What the gallery and the workshop share: a board in a skin that is not yet the player's, and the
// look keys for it.
#pragma once
#include "app/play/game.h"
#include "render/blocks.h"
#include "screens/kit/board_pane.h"
#include "screens/kit/list_screen.h"
#include "store/settings/setting_table.h"

namespace sokotty::inline screens::inline skins {

class SkinScreen : public ListScreen {
public:
    /// `game` has the level that is shown in the skins.
    SkinScreen(Ui& ui, Look& look, const Game& game);

    [[nodiscard]] BoardPane* board() override { return &pane_; }

    void toggle_fit();
    void change_size(int by);
    void use_own_size();
    /// Moves a setting of the look on to its next value.
    void step_look(Setting setting);
    /// "8x8", or "auto".
    void set_cut(std::string_view text);

protected:
    [[nodiscard]] Look& player_look() const { return pane_.look(); }
    [[nodiscard]] Settings& settings() const { return player_look().settings(); }
    [[nodiscard]] const Game& game() const { return *game_; }

    /// Under this name the skin's own settings are kept.
    [[nodiscard]] std::string skin_name() const { return skin_entry().name; }
    [[nodiscard]] virtual const SkinEntry& skin_entry() const = 0;
    /// Nothing while there is no skin to show.
    [[nodiscard]] virtual std::shared_ptr<const Skin> skin() const = 0;
    /// Its columns or rows have been changed.
    virtual void reload() = 0;

    /// The settings' look for that skin.
    [[nodiscard]] BlockLook look_of(std::string_view name, ColorDepth depth) const;
    /// Nothing while it is fitted.
    [[nodiscard]] std::optional<int> chosen_size() const { return size_; }
    [[nodiscard]] std::string size_caption();

    /// The level in play, as the player sees it.
    [[nodiscard]] Scene level_scene() const;
    /// Lays the board out, with its player in view.
    void place_board(Rect window, const Scene& scene, const Skin& skin);

private:
    const Game* game_;
    BoardPane pane_;
    std::optional<int> size_;
};

[[nodiscard]] const ActionGroup& skin_look_actions();

} // namespace sokotty::inline screens::inline skins
