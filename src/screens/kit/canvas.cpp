#include "screens/kit/canvas.h"

#include "cells/text.h"

namespace sokotty::inline screens::inline kit {

Rect key_line_area(ScreenSize window) {
    constexpr int narrowest_for_one_row = 72;
    int rows = 1;
    if (window.width < narrowest_for_one_row && window.height >= 20)
        rows = window.height >= 28 ? 3 : 2;
    Rect area{0, 0, window.width, window.height};
    return cut_bottom(area, rows);
}

Canvas::Canvas(ScreenSize size, Abilities abilities)
    : cells_(size), abilities_(abilities), key_line_(key_line_area(size)) {}

Rect Canvas::body() const {
    Rect area = cells_.bounds();
    cut_bottom(area, key_line_area(cells_.size()).height);
    return area;
}

int Canvas::write(Rect area, std::string_view text, const Style& style) {
    return area.empty() ? 0 : cells_.write(area, text, style);
}

int Canvas::write(Rect area, const std::vector<Span>& spans) {
    const int start = area.x;
    for (const Span& span : spans)
        cut_left(area, write(area, span.text, span.style));
    return area.x - start;
}

int Canvas::write_right(Rect area, std::string_view text, const Style& style) {
    return write(cut_right(area, text_width(text)), text, style);
}

int Canvas::write_centred(Rect area, std::string_view text, const Style& style) {
    cut_left(area, (area.width - text_width(text)) / 2);
    return write(area, text, style);
}

void Canvas::on_click(Rect area, std::function<void(ScreenPoint)> act, bool follows_drag) {
    hotspots_.push_back({area, std::move(act), follows_drag});
}

const Canvas::Hotspot* Canvas::hotspot_at(ScreenPoint point) const {
    for (auto hotspot = hotspots_.rbegin(); hotspot != hotspots_.rend(); ++hotspot)
        if (hotspot->area.contains(point))
            return &*hotspot;
    return nullptr;
}

Rect cut_left(Rect& area, int columns) {
    const Rect part{area.x, area.y, std::clamp(columns, 0, area.width), area.height};
    area.x += part.width;
    area.width -= part.width;
    return part;
}

Rect cut_right(Rect& area, int columns) {
    columns = std::clamp(columns, 0, area.width);
    area.width -= columns;
    return {area.right(), area.y, columns, area.height};
}

Rect cut_top(Rect& area, int rows) {
    const Rect part{area.x, area.y, area.width, std::clamp(rows, 0, area.height)};
    area.y += part.height;
    area.height -= part.height;
    return part;
}

Rect cut_bottom(Rect& area, int rows) {
    rows = std::clamp(rows, 0, area.height);
    area.height -= rows;
    return {area.x, area.bottom(), area.width, rows};
}

} // namespace sokotty::inline screens::inline kit
