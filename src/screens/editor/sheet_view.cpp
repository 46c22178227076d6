#include "screens/editor/sheet_view.h"

#include "app/skins/look.h"
#include "render/theme.h"

namespace sokotty::inline screens::inline editor {
namespace {

using editing::Area;
using editing::Editor;

/// Room for a first level, before anything is drawn.
constexpr Extent smallest_sheet{12, 9};
constexpr int side_width = 24;
constexpr ScreenSize smallest_with_side{70, 16};
constexpr ScreenSize smallest_with_frame{30, 12};

bool holds(ScreenSize screen, ScreenSize least) {
    return screen.width >= least.width && screen.height >= least.height;
}

Area wanted_area(const Editor& editor) {
    const Area drawn = editor.drawing().bounds();
    return (drawn.empty() ? drawn : drawn.grown(1, 1)).with(editor.cursor());
}

Area at_least(Area area, Extent least) {
    const int columns = std::max(least.width - area.extent.width, 0);
    const int rows = std::max(least.height - area.extent.height, 0);
    return {area.at({-columns / 2, -rows / 2}),
            {area.extent.width + columns, area.extent.height + rows}};
}

int divided_down(int number, int by) {
    return number / by - (number % by < 0 ? 1 : 0);
}

Scene scene_in(Area area, const Editor& editor) {
    Scene scene = scene_of(editor.drawing().copy(area));
    const editing::Assessment& assessment = editor.assessment();
    const Area level = editor.level_bounds();
    for (const Point culprit : assessment.culprits) {
        if (area.contains(level.at(culprit))) {
            scene.spots[area.local(level.at(culprit))].mark = Mark::lost;
        }
    }
    const std::optional<Area> selection = editor.selection();
    for_each_point(area.extent, [&](Point inside) {
        Spot& spot = scene.spots[inside];
        const Point square = area.at(inside);
        if (assessment.plan.contains(level.local(square)) &&
            assessment.plan[level.local(square)].ground == Ground::floor)
            spot.plot.ground = Ground::floor;
        if (selection && selection->contains(square))
            spot.mark = Mark::region;
        spot.cursor = square == editor.cursor();
    });
    return scene;
}

/// Squared paper: it shows where the squares lie, and tells outside from floor.
void dot_outside(CellBuffer& cells, const Scene& scene, const Layout& layout) {
    for_each_point(layout.board, [&](Point square) {
        const Spot& spot = scene.spots[square];
        const Rect place = layout.cells_of(square);
        const ScreenPoint middle{place.x + (place.width - 1) / 2, place.y + (place.height - 1) / 2};
        if (spot.plot != Plot{} || spot.mark != Mark::none || spot.cursor || place.empty() ||
            !layout.window.contains(middle))
            return;
        const Cell& under = cells.at(middle);
        if (under.glyph == U' ')
            cells.put(middle, {U'·', {theme::grey, under.style.background}});
    });
}

} // namespace

EditorParts SheetView::place(ScreenSize screen, const Editor& editor, bool may_grow) {
    const Area wanted = wanted_area(editor);
    if (fitted_.empty()) {
        fitted_ = at_least(wanted, smallest_sheet);
        pane_ = BoardPane(*look_);
        follow(editor.cursor());
    }
    EditorParts parts = lay_out(screen);
    if (!may_grow || fitted_.contains(wanted) || shows_all_of(wanted))
        return parts;

    // A level that scrolls stays where it is as it grows.
    const Rect before = pane_.layout().cells_of(fitted_.local(editor.cursor()));
    fitted_ = at_least(wanted, smallest_sheet);
    parts = lay_out(screen);
    const Rect after = pane_.layout().cells_of(fitted_.local(editor.cursor()));
    pane_.shift(before.x - after.x, before.y - after.y);
    if (!shows_all_of({editor.cursor(), {1, 1}}))
        follow(editor.cursor());
    return parts;
}

EditorParts SheetView::lay_out(ScreenSize screen) {
    const auto scale_in = [&](Rect window) {
        return look_->scale_for(fitted_.extent, {window.width, window.height});
    };
    // Smaller tiles are a fair price for the side pane; a plainer view, or scrolling, is not.
    const auto worth = [&](Rect window) {
        const Scale scale = scale_in(window);
        return std::tuple(scale.view, scale.width > 1,
                          fits(scale, fitted_.extent, {window.width, window.height}));
    };
    EditorParts parts{.window = {0, 0, screen.width, key_line_area(screen).y}};
    parts.status = cut_bottom(parts.window, 1);
    if (scale_in(parts.window).view != View::ascii && holds(screen, smallest_with_frame)) {
        parts.frame = parts.window;
        Rect narrowed = parts.frame;
        const Rect side = cut_right(narrowed, side_width);
        if (holds(screen, smallest_with_side) &&
            worth(narrowed.inset(1, 1)) == worth(parts.frame.inset(1, 1))) {
            parts.frame = narrowed;
            parts.side = side;
        }
        parts.window = parts.frame.inset(1, 1);
    }
    pane_.place(parts.window, fitted_.extent, scale_in(parts.window));
    return parts;
}

SheetView::Cover SheetView::cover() const {
    Layout layout = pane_.layout();
    const Scale scale = layout.scale;
    const Rect window = layout.window;
    // Rows go in pairs, since one row of an odd tile size ends in the middle of a cell.
    const int row_pairs = divided_down(window.y - layout.origin.y, scale.height);
    const Point first{divided_down(window.x - layout.origin.x, scale.width), 2 * row_pairs};
    layout.origin = {layout.origin.x + first.col * scale.width,
                     layout.origin.y + row_pairs * scale.height};
    layout.board = {(window.right() - layout.origin.x) / scale.width + 1,
                    2 * (window.bottom() - layout.origin.y) / scale.height + 1};
    return {{fitted_.at(first), layout.board}, layout};
}

bool SheetView::shows_all_of(Area area) const {
    const Cover shown = cover();
    const auto is_whole = [&](Point square) {
        const Rect cells = shown.layout.cells_of(shown.area.local(square));
        return cells.intersection(shown.layout.window) == cells;
    };
    return shown.area.contains(area) && is_whole(area.corner) && is_whole(area.last());
}

void SheetView::draw(Canvas& canvas, const Editor& editor) const {
    const auto [area, layout] = cover();
    if (layout.window.empty())
        return;
    const Scene scene = scene_in(area, editor);
    look_->draw(canvas.cells(), scene, layout);
    if (layout.scale.view != View::ascii) // There a dot is a goal.
        dot_outside(canvas.cells(), scene, layout);
    const Rect cursor = layout.cells_of(area.local(editor.cursor())).intersection(layout.window);
    if (!cursor.empty())
        canvas.cells().set_cursor({{cursor.x, cursor.y}});
}

std::optional<Point> SheetView::square_at(ScreenPoint cell) const {
    const Cover shown = cover();
    const std::optional<Point> inside = shown.layout.square_at(cell);
    return inside ? std::optional(shown.area.at(*inside)) : std::nullopt;
}

} // namespace sokotty::inline screens::inline editor
