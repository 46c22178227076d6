#include "screens/play/arrangement.h"

#include "render/fit.h"
#include "screens/kit/canvas.h"

namespace sokotty::inline screens::inline play {
namespace {

constexpr int side_width = 22;
constexpr int lowest_side = 9;
/// The least of a scrolling board that is worth framing.
constexpr ScreenSize smallest_scrolled_view{40, 10};

} // namespace

Arrangement arrange(ScreenSize screen, Extent board, bool has_ruler,
                    const std::function<Scale(ScreenSize room)>& scale_for) {
    const ScreenSize ruler = has_ruler ? ruler_size : ScreenSize{};
    const ScreenSize room{screen.width - ruler.width, screen.height - 2 - ruler.height};
    Arrangement parts{.scale = scale_for(room)};
    if (!fits(parts.scale, board, room)) {
        const ScreenSize taller{room.width, room.height + 1};
        parts.scrolls = !fits(parts.scale, board, taller);
        parts.has_key_line = parts.scrolls;
    }

    Rect area{0, 0, screen.width, screen.height - (parts.has_key_line ? 1 : 0)};
    parts.status = cut_bottom(area, 1);
    const ScreenSize size = parts.scale.size_of(board);
    const ScreenSize needed = parts.scrolls
                                  ? ScreenSize{std::min(size.width, smallest_scrolled_view.width),
                                               smallest_scrolled_view.height}
                                  : size;
    const int spare_columns = room.width - needed.width - 2;
    if (parts.scale.view != View::ascii && spare_columns >= 0 && room.height >= needed.height + 2) {
        if (spare_columns >= side_width && area.height >= lowest_side)
            parts.side = cut_right(area, side_width);
        parts.frame = area;
        area = area.inset(1, 1);
    }
    cut_left(area, ruler.width);
    cut_top(area, ruler.height);
    parts.window = area;
    return parts;
}

} // namespace sokotty::inline screens::inline play
