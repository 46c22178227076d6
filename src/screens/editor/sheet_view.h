// The editor's sheet in a window. Its squares fill the window, and stay where they are for as long
// as the level has a free square on every side, so that nothing moves under the pointer.
#pragma once
#include "app/editing/editor.h"
#include "screens/kit/board_pane.h"

namespace sokotty::inline screens::inline editor {

/// How the editor shares out the screen. A part that is left out is empty.
struct EditorParts {
    Rect window;
    Rect frame;
    Rect side;
    Rect status;
};

class SheetView {
public:
    explicit SheetView(Look& look) : look_(&look), pane_(look) {}

    /// With `may_grow`, the view widens if the drawing or the cursor has come to its edge.
    EditorParts place(ScreenSize screen, const editing::Editor& editor, bool may_grow);
    /// The next place() fits the level afresh.
    void refit() { fitted_ = {}; }
    /// Scrolls a level that is larger than the window.
    void follow(Point square) { pane_.follow(fitted_.local(square)); }

    void draw(Canvas& canvas, const editing::Editor& editor) const;
    [[nodiscard]] std::optional<Point> square_at(ScreenPoint cell) const;

    /// It holds the level with its margin; the rest of the window goes on from there.
    [[nodiscard]] BoardPane& pane() { return pane_; }

private:
    /// The squares that cover the window, and where they lie.
    struct Cover {
        editing::Area area;
        Layout layout;
    };

    EditorParts lay_out(ScreenSize screen);
    [[nodiscard]] Cover cover() const;
    [[nodiscard]] bool shows_all_of(editing::Area area) const;

    Look* look_;
    BoardPane pane_;
    editing::Area fitted_;
};

} // namespace sokotty::inline screens::inline editor
