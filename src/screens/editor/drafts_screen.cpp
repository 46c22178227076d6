#include "screens/editor/drafts_screen.h"

#include "core/words.h"
#include "screens/editor/editor_actions.h"
#include "screens/kit/ui.h"
#include "screens/kit/widgets.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline editor {
namespace {

constexpr int list_width = 36;
constexpr int narrowest_with_picture = 60;

std::string name_of(const editing::Draft& draft) {
    return draft.caption.title.empty() ? describe(draft.source) : draft.caption.title;
}

} // namespace

DraftsScreen::DraftsScreen(Ui& ui, Look& look, editing::EditingSession& session)
    : ListScreen(ui), session_(&session), drafts_(session.drafts().all()), pane_(look) {
    cursor_.shape(drafts_.size(), 1);
}

ActionGroups DraftsScreen::actions() const {
    return {&draft_actions(), &list_actions()};
}

void DraftsScreen::take_up() {
    const editing::KeptDraft& kept = drafts_.at(cursor_.chosen());
    if (kept.name != session_->drafts().in_hand()) // That one would lose its undo.
        session_->take_up(kept);
    ui().close();
}

void DraftsScreen::discard() {
    ui().confirm("Delete this draft for good?", [this] {
        const std::string name = drafts_.at(cursor_.chosen()).name;
        if (name == session_->drafts().in_hand())
            session_->start_new();
        session_->drafts().discard(name);
        std::erase_if(drafts_, [&](const editing::KeptDraft& kept) { return kept.name == name; });
        cursor_.shape(drafts_.size(), 1);
        if (drafts_.empty())
            ui().close();
    });
}

void DraftsScreen::draw(Canvas& canvas) {
    Rect area = canvas.body();
    const editing::Draft& chosen = drafts_.at(cursor_.chosen()).draft;
    draw_status(canvas, cut_bottom(area, 1), "DRAFTS", {{describe(chosen.source)}});
    if (area.width >= narrowest_with_picture) {
        const Rect picture = cut_right(area, area.width - list_width);
        pane_.draw(canvas, draw_frame(canvas, picture, {name_of(chosen)}), scene_of(chosen.plan));
    }
    draw_list(canvas,
              draw_frame(canvas, area,
                         {.title = "Drafts", .bottom_right = counted(drafts_.size(), "level")},
                         true));
}

void DraftsScreen::draw_list(Canvas& canvas, Rect area) {
    cursor_.shape(drafts_.size(), area.height);
    for (std::size_t place = cursor_.first_shown(); place < cursor_.end_shown(); ++place) {
        const editing::Draft& draft = drafts_[place].draft;
        const Rect line = cut_top(area, 1);
        draw_item(canvas, line, name_of(draft),
                  fmt::format("{}×{}", draft.plan.width(), draft.plan.height()),
                  place == cursor_.chosen());
        canvas.on_click(line, [this, place](ScreenPoint) {
            if (place == cursor_.chosen())
                ui().run("continue");
            else
                cursor_.choose(place);
        });
    }
}

KeyLine DraftsScreen::key_line() {
    return {{{"arrows", "choose"}, {"continue", "edit"}, {"remove", "delete"}, {"cancel", "back"}}};
}

const ActionGroup& draft_actions() {
    static const ActionGroup group{
        "drafts",
        "Editor: drafts",
        {{"continue", "Enter", "Edit the chosen draft", call<&DraftsScreen::take_up>},
         {"remove", "Delete", "Delete it, after a question", call<&DraftsScreen::discard>}}};
    return group;
}

} // namespace sokotty::inline screens::inline editor
