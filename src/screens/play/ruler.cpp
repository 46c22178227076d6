#include "screens/play/ruler.h"

#include "render/theme.h"
#include "screens/play/arrangement.h"

namespace sokotty::inline screens::inline play {

void draw_ruler(Canvas& canvas, const Layout& layout, Orientation orientation) {
    const Rect shown = layout.cells().intersection(layout.window);
    const bool is_upright = orientation.quarter_turns % 2 == 0;
    const auto in_file = [&](Point point) {
        return orientation.inverse().apply(point, layout.board);
    };
    const auto style_of = [](int number) { return number % 10 == 0 ? theme::key : theme::dim; };

    for (int col = 0; col < layout.board.width; ++col) {
        const Rect cells = layout.cells_of({col, 0});
        const int number = is_upright ? in_file({col, 0}).col : in_file({col, 0}).row;
        const bool has_room = cells.width > static_cast<int>(std::to_string(number).size());
        if (cells.x >= shown.x && cells.right() <= shown.right())
            canvas.write_centred({cells.x, shown.y - 1, cells.width, 1},
                                 std::to_string(has_room ? number : number % 10), style_of(number));
    }
    for (int row = 0; row < layout.board.height; ++row) {
        const Rect cells =
            layout.cells_of({0, row}).intersection({layout.origin.x, shown.y, 1, shown.height});
        const int number = is_upright ? in_file({0, row}).row : in_file({0, row}).col;
        if (!cells.empty())
            canvas.write_right({shown.x - ruler_size.width, cells.y + (cells.height - 1) / 2,
                                ruler_size.width - 1, 1},
                               std::to_string(number), style_of(number));
    }
}

} // namespace sokotty::inline screens::inline play
