// The skins side by side with a live preview. Nothing changes for the player until one is used.
#pragma once
#include "screens/skins/skin_list.h"
#include "screens/skins/skin_screen.h"

namespace sokotty::inline screens::inline skins {

class GalleryScreen final : public SkinScreen {
public:
    /// The library, at the player's skin.
    GalleryScreen(Ui& ui, Look& look, const Game& game);
    GalleryScreen(Ui& ui, Look& look, const Game& game, std::vector<SkinEntry> skins,
                  const SkinEntry& first);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override { list_.cursor().move(way); }
    bool cancel() override;
    std::optional<Instant> tick() override;

    void use();
    void assign(std::string_view slot);
    void next_page();
    void search();
    void next_filter();
    void show_report();
    void edit();
    void add_to_library();

private:
    enum class Page : std::uint8_t { level, sample, sheet };

    struct Preview {
        SkinEntry entry;
        std::shared_ptr<const Skin> skin; ///< Nothing if it cannot be loaded.
        std::string problem;
        std::optional<BoardPainter> painter;
        Image sheet;
        Extent sheet_room; ///< What `sheet` was made to fit.
    };

    [[nodiscard]] const SkinEntry& skin_entry() const override { return chosen(); }
    /// It is loaded now if the preview has not caught up.
    [[nodiscard]] std::shared_ptr<const Skin> skin() const override;
    void reload() override;

    /// Throws Error if the list is empty.
    [[nodiscard]] const SkinEntry& chosen() const;
    [[nodiscard]] bool is_previewing_chosen() const;
    void send_for_preview();
    std::optional<Instant> animate();

    void draw_list(Canvas& canvas, Rect area);
    void draw_preview(Canvas& canvas, Rect area);
    void draw_skin(Canvas& canvas, Rect area, Preview& preview);
    [[nodiscard]] std::string slot_of(const SkinEntry& entry) const;

    SkinList list_;
    Page page_ = Page::level;
    Scene scene_;
    std::optional<Preview> preview_;
    std::optional<Instant> animation_start_;
    Job<Preview> loading_;
};

[[nodiscard]] const ActionGroup& gallery_actions();

} // namespace sokotty::inline screens::inline skins
