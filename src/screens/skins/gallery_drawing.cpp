#include "app/skins/skin_slots.h"
#include "cells/text.h"
#include "screens/kit/ui.h"
#include "screens/kit/widgets.h"
#include "screens/skins/gallery_screen.h"
#include "screens/skins/sheet_picture.h"
#include "screens/skins/skin_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sokotty::inline screens::inline skins {
namespace {

constexpr int narrowest_with_list = 44;
constexpr int narrowest_side_by_side = 60;
constexpr int lowest_stacked = 21;
constexpr int narrowest_with_size = 30;
constexpr int lowest_with_facts = 10;

void write_paragraph(Canvas& canvas, Rect area, std::string_view text, const Style& style) {
    const std::vector<std::string> lines = wrapped(text, std::max(1, area.width - 2));
    int row = std::max(0, (area.height - static_cast<int>(lines.size())) / 2);
    for (const std::string& line : lines)
        canvas.write_centred(area.line(row++), line, style);
}

Span contrast_of(TileSet& tiles) {
    if (tiles.is_schematic())
        return {"16 colours: plain tiles stand in", theme::dim};
    const Likeness closest =
        tiles.size() <= largest_enhanced_size ? tiles.closest_pair() : Likeness{.difference = 100};
    if (!closest.is_hard())
        return {"contrast: good", theme::dim};
    return {fmt::format("! {} and {} look alike", name_of(closest.first), name_of(closest.second)),
            theme::warning};
}

} // namespace

void GalleryScreen::draw(Canvas& canvas) {
    Rect area = canvas.body();
    if (area.width < narrowest_side_by_side && area.height >= lowest_stacked)
        draw_list(canvas, cut_top(area, area.height / 3));
    else if (area.width >= narrowest_with_list)
        draw_list(canvas, cut_left(area, std::clamp(area.width / 4 + 1, 18, 36)));
    draw_preview(canvas, area);
}

std::string GalleryScreen::slot_of(const SkinEntry& entry) const {
    for (int number = first_slot; number <= last_slot; ++number) {
        const std::string& held = settings().text(slot_setting(number));
        if (held == entry.name || (!entry.path.empty() && held.ends_with(entry.path)))
            return fmt::format("F{}", number);
    }
    return {};
}

void GalleryScreen::draw_list(Canvas& canvas, Rect area) {
    ListCursor& cursor = list_.cursor();
    const Rect inside = draw_frame(
        canvas, area,
        {.title = list_.search().empty() ? "Skins" : '/' + list_.search(),
         .top_right = list_.filter() == SkinFilter::all ? "" : std::string(name_of(list_.filter())),
         .bottom_right =
             fmt::format("{}/{}", std::min(cursor.chosen() + 1, list_.size()), list_.size())},
        true);
    cursor.shape(list_.size(), inside.height);
    for (std::size_t place = cursor.first_shown(); place < cursor.end_shown(); ++place) {
        const SkinList::Item& item = list_[place];
        const Rect line = inside.line(static_cast<int>(place - cursor.first_shown()));
        const bool is_chosen = place == cursor.chosen();
        draw_item(canvas, line, item.entry.name,
                  item.facts && !item.facts->format ? "!" : slot_of(item.entry), is_chosen);
        canvas.on_click(line, [this, place, is_chosen](ScreenPoint) {
            list_.cursor().choose(place);
            if (is_chosen)
                ui().run("continue");
        });
    }
}

void GalleryScreen::draw_preview(Canvas& canvas, Rect area) {
    const Rect inside = area.inset(1, 1);
    FrameText text;
    if (list_.chosen() == nullptr) {
        write_paragraph(canvas, inside,
                        ui().with_keys("No skin matches. {cancel} shows them all again.").text(),
                        theme::dim);
    } else if (!preview_) {
        text.title = chosen().name;
    } else {
        text.title = preview_->entry.name;
        if (preview_->skin)
            draw_skin(canvas, inside, *preview_);
        else
            write_paragraph(canvas, inside, "! " + preview_->problem, theme::warning);
        if (preview_->skin && page_ != Page::sheet && area.width >= narrowest_with_size)
            text.top_right = size_caption();
    }
    draw_frame(canvas, area, text);
}

void GalleryScreen::draw_skin(Canvas& canvas, Rect area, Preview& preview) {
    const Sheet& sheet =
        view() == View::pixels ? preview.skin->finest_sheet() : preview.skin->sheet();
    Rect facts = cut_bottom(area, area.height >= lowest_with_facts ? 1 : 0).inset(1, 0);
    if (page_ == Page::sheet) {
        const Extent room = raster().pixels_in({area.width, area.height});
        if (std::exchange(preview.sheet_room, room) != room)
            preview.sheet = folded_sheet(sheet, room);
        raster().draw_centred(canvas.cells(), area, preview.sheet);
    } else {
        const BlockLook look = look_of(preview.entry.name, canvas.abilities().depth);
        BoardPainter& painter = preview.painter && preview.painter->look() == look
                                    ? *preview.painter
                                    : preview.painter.emplace(preview.skin, look);
        place_board(area, scene_, *preview.skin);
        const Layout& layout = board()->layout();
        painter.draw(canvas.cells(), scene_, layout);
        if (layout.scale.view == View::blocks) {
            const Span contrast = contrast_of(painter.blocks().tiles(layout.scale.width));
            cut_right(facts, canvas.write_right(facts, contrast.text, contrast.style) + 2);
        }
    }
    canvas.write(facts, summary_of(sheet.format()) + ", " + animation_summary(sheet), theme::dim);
}

} // namespace sokotty::inline screens::inline skins
