// What the gallery and the workshop share: a board in a skin that is not yet the player's, and the
// look keys for it.
#pragma once
#include "app/play/game.h"
#include "render/board_painter.h"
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
    /// Pictures or half blocks.
    void other_view();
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
    /// With the view and the sizes that were chosen here.
    [[nodiscard]] FitRequest request() const;
    void show_in(View view) { view_ = view; }
    [[nodiscard]] View view() const { return gets_pixels(request()) ? View::pixels : View::blocks; }
    [[nodiscard]] Raster raster() const { return raster_for(request()); }
    [[nodiscard]] std::string size_caption();

    /// The level in play, as the player sees it.
    [[nodiscard]] Scene level_scene() const;
    /// Lays the board out, with its player in view.
    void place_board(Rect window, const Scene& scene, const Skin& skin);

private:
    const Game* game_;
    BoardPane pane_;
    std::optional<View> view_;
    FitRequest sizes_; ///< Only its tile sizes count.
};

[[nodiscard]] const ActionGroup& skin_look_actions();

} // namespace sokotty::inline screens::inline skins
