#include "screens/play/arrangement.h"

#include "render/fit.h"
#include "screens/kit/canvas.h"

#include <algorithm>
#include <array>

namespace sokotty::inline screens::inline play {
namespace {

constexpr ScreenSize smallest_side_pane{22, 9};
constexpr int roomy_side_pane = 28;
constexpr int narrowest_with_side_pane = 56;
constexpr int narrowest_with_roomy_pane = 120;

constexpr ScreenSize smallest_low_pane{narrowest_wide_pane + 4, 7};
constexpr int widest_upright_window = 69;
constexpr int lowest_upright_window = 28;

/// The least of a scrolling board that is worth framing.
constexpr ScreenSize smallest_scrolled_view{40, 10};

struct Trim {
    bool frame = false;
    bool pane = false;
};

/// It goes by the window alone, so that it is in the same place on every level.
Rect cut_pane(Rect& area, ScreenSize screen) {
    if (screen.width <= widest_upright_window && screen.width >= smallest_low_pane.width &&
        screen.height >= lowest_upright_window)
        return cut_bottom(area, smallest_low_pane.height);
    if (screen.width < narrowest_with_side_pane || area.height < smallest_side_pane.height)
        return {};
    return cut_right(area, screen.width >= narrowest_with_roomy_pane ? roomy_side_pane
                                                                     : smallest_side_pane.width);
}

Arrangement divide(ScreenSize screen, bool has_key_line, Trim trim, bool has_ruler) {
    Arrangement parts{.has_key_line = has_key_line};
    Rect area{0, 0, screen.width, has_key_line ? key_line_area(screen).y : screen.height};
    parts.status = cut_bottom(area, 1);
    if (trim.pane)
        parts.pane = cut_pane(area, screen);
    if (trim.frame) {
        parts.frame = area;
        area = area.inset(1, 1);
    }
    cut_left(area, has_ruler ? ruler_size.width : 0);
    cut_top(area, has_ruler ? ruler_size.height : 0);
    parts.window = area;
    return parts;
}

ScreenSize room_in(const Arrangement& parts) {
    return {parts.window.width, parts.window.height};
}

/// Another view, one column a square instead of two, or pictures only one row high are more than a
/// slightly smaller tile.
bool looks_alike(Scale smaller, Scale larger) {
    if (smaller.view == View::pixels && larger.view == View::pixels)
        return (smaller.height == 2) == (larger.height == 2);
    return smaller.view == larger.view && (smaller.width == 1) == (larger.width == 1);
}

} // namespace

Arrangement arrange(ScreenSize screen, Extent board, WantedParts wanted,
                    const std::function<Scale(ScreenSize room)>& scale_for) {
    Arrangement bare = divide(screen, true, {}, wanted.ruler);
    bare.scale = scale_for(room_in(bare));
    bare.scrolls = !fits(bare.scale, board, room_in(bare));
    if (bare.scrolls) {
        Arrangement taller = divide(screen, false, {}, wanted.ruler);
        taller.scale = bare.scale;
        if (fits(taller.scale, board, room_in(taller)))
            return taller;
    }
    if (bare.scale.view == View::ascii)
        return bare;

    const int least_width = std::min(bare.scale.size_of(board).width, smallest_scrolled_view.width);
    for (const Trim trim : std::array<Trim, 3>{{{true, true}, {false, true}, {true, false}}}) {
        Arrangement parts = divide(screen, true, trim, wanted.ruler);
        if (trim.pane && (!wanted.pane || parts.pane.empty()))
            continue;
        const ScreenSize room = room_in(parts);
        parts.scrolls = bare.scrolls;
        parts.scale = bare.scrolls ? bare.scale : scale_for(room);
        if (bare.scrolls ? room.width >= least_width && room.height >= smallest_scrolled_view.height
                         : fits(parts.scale, board, room) && looks_alike(parts.scale, bare.scale))
            return parts;
    }
    return bare;
}

Rect room_for_result(const Arrangement& parts, const Layout& board) {
    if (!parts.pane.empty())
        return parts.pane;
    constexpr int widest_below = 60;
    Rect below = parts.window.inset(std::max(parts.window.width - widest_below, 0) / 2, 0);
    cut_top(below, board.cells().bottom() - below.y);
    if (below.width >= smallest_low_pane.width && below.height >= smallest_low_pane.height)
        return below;
    Rect beside = parts.window;
    cut_left(beside, board.cells().right() + 1 - beside.x);
    if (beside.width >= smallest_side_pane.width && beside.height >= smallest_side_pane.height)
        return cut_right(beside, roomy_side_pane);
    return {};
}

} // namespace sokotty::inline screens::inline play
