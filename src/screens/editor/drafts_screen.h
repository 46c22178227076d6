// The unsaved levels, with a picture of the chosen one.
#pragma once
#include "app/editing/editing_session.h"
#include "screens/kit/board_pane.h"
#include "screens/kit/list_screen.h"

namespace sokotty::inline screens::inline editor {

class DraftsScreen final : public ListScreen {
public:
    /// Requires at least one draft.
    DraftsScreen(Ui& ui, Look& look, editing::EditingSession& session);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void move(ListMove way) override { cursor_.move(way); }

    void take_up();
    void discard();

private:
    void draw_list(Canvas& canvas, Rect area);

    editing::EditingSession* session_;
    std::vector<editing::KeptDraft> drafts_;
    ListCursor cursor_;
    BoardPane pane_;
};

} // namespace sokotty::inline screens::inline editor
