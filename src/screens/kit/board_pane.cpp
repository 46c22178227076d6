#include "screens/kit/board_pane.h"

#include "app/skins/look.h"

namespace sokotty::inline screens::inline kit {
namespace {

constexpr int margin_squares = 3;

/// A stretch of columns or of rows.
struct Stretch {
    int start = 0;
    int length = 0;
};

int bounded_origin(int origin, int board_length, Stretch window) {
    if (board_length <= window.length)
        return window.start + (window.length - board_length) / 2;
    return std::clamp(origin, window.start + window.length - board_length, window.start);
}

int way_to_centre(Stretch square, Stretch window) {
    return window.start + (window.length - square.length) / 2 - square.start;
}

int way_into_view(Stretch square, int margin, Stretch window) {
    margin = std::min(margin, (window.length - square.length) / 3);
    const bool is_inside = square.start - margin >= window.start &&
                           square.start + square.length + margin <= window.start + window.length;
    return is_inside ? 0 : way_to_centre(square, window);
}

Stretch across(Rect area) {
    return {area.x, area.width};
}

Stretch down(Rect area) {
    return {area.y, area.height};
}

} // namespace

void BoardPane::draw(Canvas& canvas, Rect window, const Scene& scene) {
    draw(canvas, window, scene,
         look_->scale_for(scene.spots.extent(), {window.width, window.height}));
}

void BoardPane::draw(Canvas& canvas, Rect window, const Scene& scene, Scale scale) {
    place(window, scene.spots.extent(), scale);
    if (!window.empty())
        look_->draw(canvas.cells(), scene, layout_);
}

void BoardPane::place(Rect window, Extent board, Scale scale) {
    if (window == layout_.window && board == layout_.board && scale == layout_.scale)
        return;
    const auto [first, last] = squares_in_view();
    const bool is_new = layout_.board.area() == 0;
    layout_ = centred_layout(scale, board, window);
    if (followed_)
        follow(*followed_);
    else if (!is_new)
        centre_on({(first.col + last.col) / 2, (first.row + last.row) / 2});
}

void BoardPane::follow(Point square) {
    const Rect cells = layout_.cells_of(square);
    const Scale scale = layout_.scale;
    shift(way_into_view(across(cells), margin_squares * scale.width, across(layout_.window)),
          way_into_view(down(cells), margin_squares * scale.height / 2, down(layout_.window)));
    followed_ = square;
}

void BoardPane::centre_on(Point square) {
    const Rect cells = layout_.cells_of(square);
    shift(way_to_centre(across(cells), across(layout_.window)),
          way_to_centre(down(cells), down(layout_.window)));
}

void BoardPane::pan(Direction direction) {
    const Point way = Point{} + opposite(direction);
    shift(way.col * std::max(layout_.window.width / 4, 1),
          way.row * std::max(layout_.window.height / 4, 1));
}

void BoardPane::shift(int columns, int rows) {
    followed_.reset();
    const Rect board = layout_.cells();
    layout_.origin = {bounded_origin(board.x + columns, board.width, across(layout_.window)),
                      bounded_origin(board.y + rows, board.height, down(layout_.window))};
}

bool BoardPane::pans_with(const Mouse& mouse) {
    if (mouse.button != Mouse::Button::middle)
        return false;
    if (grip_ && mouse.phase != Mouse::Phase::press)
        shift(mouse.point.x - grip_->x, mouse.point.y - grip_->y);
    grip_ = mouse.phase == Mouse::Phase::release ? std::nullopt : std::optional(mouse.point);
    return true;
}

void BoardPane::rest_cursor(Canvas& canvas, Point square) const {
    const Rect cells = layout_.cells_of(square).intersection(layout_.window);
    if (!cells.empty())
        canvas.cells().set_cursor({{cells.x, cells.y}});
}

std::pair<Point, Point> BoardPane::squares_in_view() const {
    const Rect shown = layout_.cells().intersection(layout_.window);
    return {layout_.square_at({shown.x, shown.y}).value_or(Point{}),
            layout_.square_at({shown.right() - 1, shown.bottom() - 1}).value_or(Point{})};
}

} // namespace sokotty::inline screens::inline kit
