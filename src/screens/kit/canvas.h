// One frame in the making: its cells, and what a click on them does.
#pragma once
#include "cells/terminal.h"

#include <functional>

namespace sokotty::inline screens::inline kit {

struct Span {
    std::string text;
    Style style;
};

/// The last row; in a narrow window the last two or three, so that sentences can wrap.
[[nodiscard]] Rect key_line_area(ScreenSize window);

class Canvas {
public:
    Canvas() = default;
    Canvas(ScreenSize size, Abilities abilities);

    [[nodiscard]] CellBuffer& cells() { return cells_; }
    [[nodiscard]] const CellBuffer& cells() const { return cells_; }
    [[nodiscard]] Abilities abilities() const { return abilities_; }

    /// All above key_line_area().
    [[nodiscard]] Rect body() const;
    [[nodiscard]] Rect key_line() const { return key_line_; }
    /// For a screen that needs that room for something else.
    void move_key_line(Rect area) { key_line_ = area; }

    /// These write on the first line of `area`, cut what does not fit, clean the text, and return
    /// the columns used.
    int write(Rect area, std::string_view text, const Style& style = {});
    int write(Rect area, const std::vector<Span>& spans);
    int write_right(Rect area, std::string_view text, const Style& style = {});
    int write_centred(Rect area, std::string_view text, const Style& style = {});

    /// `act` gets the left button's press in `area`, and with `follows_drag` its moves too. Where
    /// areas overlap, the later one wins. It may use the screen: a frame never outlives a change.
    void on_click(Rect area, std::function<void(ScreenPoint)> act, bool follows_drag = false);

    struct Hotspot {
        Rect area;
        std::function<void(ScreenPoint)> act;
        bool follows_drag = false;
    };
    [[nodiscard]] const Hotspot* hotspot_at(ScreenPoint point) const;

private:
    CellBuffer cells_;
    Abilities abilities_;
    Rect key_line_;
    std::vector<Hotspot> hotspots_;
};

/// These cut a part off `area` and return it.
Rect cut_left(Rect& area, int columns);
Rect cut_right(Rect& area, int columns);
Rect cut_top(Rect& area, int rows);
Rect cut_bottom(Rect& area, int rows);

} // namespace sokotty::inline screens::inline kit
