// The level editor. Its actions are in the files beside this one, and editor_drawing.cpp draws it.
#pragma once
#include "app/editing/editing_session.h"
#include "app/editing/solvability_check.h"
#include "app/play/game.h"
#include "screens/editor/brushes.h"
#include "screens/editor/sheet_view.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline editor {

class EditorScreen final : public Screen {
public:
    /// Opens that level, or its draft if it has one.
    EditorScreen(Ui& ui, Store& store, Look& look, Game& game, const editing::DraftSource& source);
    /// Opens the level itself if it lies in a file or in "My levels", and else a copy.
    EditorScreen(Ui& ui, Store& store, Look& look, Game& game, const LevelInSet& level);
    EditorScreen(const EditorScreen&) = delete;
    EditorScreen& operator=(const EditorScreen&) = delete;
    ~EditorScreen() override;

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void before_input() override { held_.reset(); }
    void on_mouse(const Mouse& mouse) override;
    void on_paste(const std::string& text) override;
    void after_action(std::string_view name) override;
    bool cancel() override;
    std::optional<Instant> tick() override;
    void on_show() override;
    [[nodiscard]] std::string on_quit() override;
    void on_hide() override { session_.keep(); }
    [[nodiscard]] BoardPane* board() override { return &sheet_.pane(); }

    [[nodiscard]] Store& store() { return *store_; }
    [[nodiscard]] Look& look() { return sheet_.pane().look(); }
    /// The player's game, which goes on with what is saved.
    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] editing::EditingSession& session() { return session_; }
    [[nodiscard]] editing::Editor& editor() { return session_.editor(); }
    [[nodiscard]] SheetView& sheet() { return sheet_; }
    [[nodiscard]] Plan& clipboard() { return clipboard_; }

    /// A place in `brushes`.
    [[nodiscard]] std::size_t brush() const { return brush_; }
    void choose_brush(std::size_t brush) { brush_ = brush; }
    [[nodiscard]] Plot paint() const { return editing::brush_for(brushes.at(brush_).sign); }

    void open(const editing::DraftSource& source);
    /// These throw Error if the level cannot be played.
    void ask_solver();
    /// From the start, with `line` ready to be stepped through.
    void test(const Moves& line);

private:
    void require_playable();
    void take_test_solutions();
    void report(Verdict verdict);
    void drag_to(Point square, Mouse::Button button, bool is_press);
    /// The view goes on from the last layout, so it must not wait for a frame to be drawn.
    EditorParts place_sheet();

    [[nodiscard]] Span verdict();
    void draw_status_line(Canvas& canvas, const EditorParts& parts);
    void draw_brushes(Canvas& canvas, Rect area);
    void draw_brush_strip(Canvas& canvas, Rect area);
    void draw_facts(Canvas& canvas, Rect area);
    void offer_brush(Canvas& canvas, Rect area, const Brush& brush);

    Store* store_;
    Game* game_;
    editing::EditingSession session_;
    editing::SolvabilityCheck solvability_;
    SheetView sheet_;
    std::size_t brush_ = 0;
    Plan clipboard_;
    std::optional<Mouse::Button> held_; ///< The button that is painting or selecting.
    Point followed_;

    std::unique_ptr<Store> scratch_; ///< Test play leaves no trace in the player's progress.
    std::optional<Game> test_;
};

} // namespace sokotty::inline screens::inline editor
