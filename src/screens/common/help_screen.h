// The live keys of the screen behind it; from the board, after a page on how to play.
#pragma once
#include "screens/common/help_rows.h"
#include "screens/kit/board_pane.h"
#include "screens/kit/list_screen.h"

namespace sokotty::inline screens::inline common {

class HelpScreen final : public ListScreen {
public:
    /// The legend is drawn as `played` is. Without one there is no first page.
    HelpScreen(Ui& ui, Keymap keymap, const BoardPane* played = nullptr);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override { scroll_.move(way); }
    bool cancel() override;

    void search();

private:
    [[nodiscard]] std::vector<HelpRow> set_out(ScreenSize column) const;
    void draw_sample(Canvas& canvas, ScreenPoint corner, Rect window, const Scene& scene) const;

    Keymap keymap_;
    const BoardPane* played_;
    std::string filter_;
    Scroll scroll_;
};

[[nodiscard]] const ActionGroup& help_actions();

} // namespace sokotty::inline screens::inline common
