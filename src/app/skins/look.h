// How boards are drawn at present. It follows the settings, whoever changes them.
#pragma once
#include "app/skins/skin_choice.h"
#include "render/board_painter.h"
#include "render/fit.h"
#include "store/store.h"

namespace sokotty::inline app {

class Look {
public:
    Look(Store& store, Abilities abilities) : store_(&store), abilities_(abilities) {}

    [[nodiscard]] Settings& settings() { return store_->settings(); }
    [[nodiscard]] SkinLibrary& skins() { return store_->skins(); }
    [[nodiscard]] Abilities abilities() const { return abilities_; }
    void set_abilities(Abilities abilities) { abilities_ = abilities; }

    /// Loads it and remembers the choice. Throws Error, and the present skin stays.
    void use_skin(const SkinEntry& entry);

    /// See change_checked().
    void change_settings(const std::function<void(Settings&)>& change) {
        change_checked(settings(), skins(), skin_entry(), change);
    }

    /// The skin is loaded when it is first needed. If the one in the settings cannot be, the one
    /// before it or the default is used, and take_problem() says why.
    [[nodiscard]] const SkinEntry& skin_entry();
    [[nodiscard]] BoardPainter& painter();
    [[nodiscard]] FrameTiming frame_timing();
    [[nodiscard]] std::optional<std::string> take_problem();

    /// The view and size that were chosen by hand, if any.
    [[nodiscard]] FitRequest request();
    [[nodiscard]] Scale scale_for(Extent board, ScreenSize room);
    /// Such as "timber · 6 px · fit".
    [[nodiscard]] std::string caption(Scale scale);

    void draw(CellBuffer& buffer, const Scene& scene, const Layout& layout);

    /// Whether a skin's animations are worth their bytes in a view, and whether pieces slide.
    [[nodiscard]] bool can_animate(View view) const;
    [[nodiscard]] bool can_slide(View view) const;

    /// The smallest at which a square or two can be known, as in a legend. `view` is the board's.
    [[nodiscard]] Scale sample_scale(View view, int most_rows);

    /// The largest square, in pixels, at which a thumbnail fits; at least 1.
    [[nodiscard]] int thumbnail_square(Extent board, ScreenSize room);
    /// It stands in the middle of the foot of `room`, with smaller squares if it must.
    void draw_thumbnail(CellBuffer& buffer, Rect room, const Plan& plan, int square);

private:
    void load(const SkinEntry& entry);
    void follow_settings();

    Store* store_;
    Abilities abilities_;
    std::string wanted_;
    SkinEntry entry_;
    ChosenCut cut_;
    std::shared_ptr<const Skin> skin_;
    std::optional<BoardPainter> painter_;
    std::optional<std::string> problem_;
};

/// What a setting holds to find `entry` again: its name in the library, or else its full path.
[[nodiscard]] std::string skin_reference(const SkinLibrary& library, const SkinEntry& entry);

/// Nothing for "auto".
[[nodiscard]] std::optional<ColorDepth> chosen_depth(const Settings& settings);
/// The view and size of the settings. It loads no skin, and so knows no crisp sizes.
[[nodiscard]] FitRequest chosen_fit(const Settings& settings, Abilities abilities);

/// The setting that holds the tile size of a view.
[[nodiscard]] Setting tile_setting(View view);

/// The size at which a view shows the skin as it was drawn.
[[nodiscard]] int own_tile(const Skin& skin, View view);

/// The scale for a board whose skin is to be shown, however little room there is: the request's
/// view counts only if it is one that shows skins.
[[nodiscard]] Scale skin_scale(const Skin& skin, Extent board, ScreenSize room, FitRequest request);

} // namespace sokotty::inline app
