// A board in a window: fitted, scrolled if it must be, drawn and hit-tested through one Layout.
#pragma once
#include "app/skins/look.h"
#include "render/layout.h"
#include "render/scene.h"
#include "screens/kit/canvas.h"

namespace sokotty::inline screens::inline kit {

/// Points here are as the player sees them, after any turning.
class BoardPane {
public:
    explicit BoardPane(Look& look) : look_(&look) {}

    [[nodiscard]] Look& look() const { return *look_; }

    /// At the scale that the look gives for the window.
    void draw(Canvas& canvas, Rect window, const Scene& scene);
    void draw(Canvas& canvas, Rect window, const Scene& scene, Scale scale);
    /// Lays out without drawing.
    void place(Rect window, Extent board, Scale scale);

    /// As last placed.
    [[nodiscard]] const Layout& layout() const { return layout_; }

    /// Keeps three squares around `square` in view, also through resizes, by jumps that centre it.
    void follow(Point square);
    /// These leave the view where it is put until the next follow().
    void centre_on(Point square);
    void pan(Direction direction);
    void shift(int columns, int rows);

    /// Takes a drag of the middle button. True if the event was one.
    bool pans_with(const Mouse& mouse);

    /// Puts the terminal's cursor on `square`, for magnifiers and screen readers.
    void rest_cursor(Canvas& canvas, Point square) const;

    /// The first and last squares that are at least partly in view.
    [[nodiscard]] std::pair<Point, Point> squares_in_view() const;

private:
    Look* look_;
    Layout layout_;
    std::optional<Point> followed_;
    std::optional<ScreenPoint> grip_;
};

} // namespace sokotty::inline screens::inline kit
