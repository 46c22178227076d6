#include "screens/skins/skin_screen.h"

#include "app/skins/skin_choice.h"
#include "core/error.h"
#include "screens/kit/ui.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline screens::inline skins {

SkinScreen::SkinScreen(Ui& ui, Look& look, const Game& game)
    : ListScreen(ui), game_(&game), pane_(look), sizes_(look.request()) {}

FitRequest SkinScreen::request() const {
    const FitRequest players = player_look().request();
    // A skin is shown here whatever the player's view.
    return {players.view < View::blocks || view_ ? view_ : players.view, sizes_.tile,
            sizes_.pixel_tile, players.abilities};
}

void SkinScreen::toggle_fit() {
    if (std::optional<int>& size = sizes_.tile_in(view()))
        size.reset();
    else
        change_size(0);
}

void SkinScreen::change_size(int by) {
    ui().lay_out();
    std::optional<int>& size = sizes_.tile_in(view());
    const Scale shown = pane_.layout().scale;
    size = std::clamp(shown.shows_skin() ? stepped_tile(shown, by) : size.value_or(0) + by,
                      min_tile_size, max_tile_size);
}

void SkinScreen::use_own_size() {
    if (const std::shared_ptr<const Skin> shown = skin())
        sizes_.tile_in(view()) = own_tile(*shown, view());
}

void SkinScreen::other_view() {
    if (!can_show(View::pixels, player_look().abilities()))
        return ui().say("This terminal shows no pictures, so skins are always in blocks here.");
    view_ = view() == View::pixels ? View::blocks : View::pixels;
    ui().say(fmt::format("View: {}", name_of(view())));
}

void SkinScreen::step_look(Setting setting) {
    Settings& settings = player_look().settings();
    settings.step(setting, 1, skin_name());
    std::string message =
        fmt::format("{}: {}", info_of(setting).name, settings.text(setting, skin_name()));
    if (const auto shown = skin(); shown && setting == Setting::grid && settings.is_on(setting)) {
        if (!shown->sheet().description().allows_grid())
            message += ", but this skin has none";
        else if (pane_.layout().scale.tile() < smallest_with_grid)
            message += fmt::format(", but it shows only from {} px", smallest_with_grid);
    }
    std::ranges::replace(message, '_', ' ');
    ui().say(message);
}

void SkinScreen::set_cut(std::string_view text) {
    const bool automatic = text == "auto";
    const std::size_t cross = text.find_first_of("xX");
    if (!automatic && cross == std::string_view::npos)
        throw Error("Type :cut 4x8, with the columns and rows of tiles, or :cut auto");
    const SettingValue columns =
        parse_setting(Setting::columns, automatic ? "0" : text.substr(0, cross));
    const SettingValue rows =
        parse_setting(Setting::rows, automatic ? "0" : text.substr(cross + 1));
    change_checked(settings(), player_look().skins(), skin_entry(), [&](Settings& changed) {
        changed.choose(Setting::columns, columns.text, skin_name());
        changed.choose(Setting::rows, rows.text, skin_name());
    });
    reload();
}

BlockLook SkinScreen::look_of(std::string_view name, ColorDepth depth) const {
    return block_look(settings(), name, depth);
}

std::string SkinScreen::size_caption() {
    return fmt::format("{} px{}", pane_.layout().scale.tile(),
                       request().tile_in(view()) ? "" : " · fit");
}

Scene SkinScreen::level_scene() const {
    return scene_of(game_->record().orientation().apply(game_->position().plan()));
}

void SkinScreen::place_board(Rect window, const Scene& scene, const Skin& skin) {
    const Extent board = scene.spots.extent();
    const Scale scale = skin_scale(skin, board, {window.width, window.height}, request());
    const Layout& layout = pane_.layout();
    if (layout.window == window && layout.board == board && layout.scale == scale)
        return;
    pane_.place(window, board, scale);
    for_each_point(board, [&](Point square) {
        if (scene.spots[square].plot.piece == Piece::player)
            pane_.follow(square);
    });
}

const ActionGroup& skin_look_actions() {
    static const ActionGroup group{
        "skin-look",
        "Look",
        {{"fit", "*", "Auto-fit on or off", call<&SkinScreen::toggle_fit>},
         {"own-size", "=", "The skin's own size", call<&SkinScreen::use_own_size>},
         {"smaller", "[ -", "Smaller tiles", call<&SkinScreen::change_size, -1>},
         {"larger", "] +", "Larger tiles", call<&SkinScreen::change_size, 1>},
         {"resize", "# `", "The other resize method",
          call<&SkinScreen::step_look, Setting::resize>},
         {"grid", "Ctrl+N", "Grid on or off", call<&SkinScreen::step_look, Setting::grid>},
         {"enhance", "e", "Enhancement of small tiles on or off",
          call<&SkinScreen::step_look, Setting::enhance>},
         {"goal-marks", "M", "Goal marks: when needed, always, off",
          call<&SkinScreen::step_look, Setting::goal_marks>},
         {"alternative-wall", "B", "Second wall tile: off, border, internal",
          call<&SkinScreen::step_look, Setting::alternative_wall>},
         {"cut", "", "Say how many tiles the sheet has", call<&SkinScreen::set_cut>,
          "COLUMNSxROWS|auto"},
         {"view", "v", "Pictures or half blocks", call<&SkinScreen::other_view>}}};
    return group;
}

} // namespace sokotty::inline screens::inline skins
