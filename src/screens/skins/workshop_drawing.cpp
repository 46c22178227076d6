#include "screens/kit/ui.h"
#include "screens/kit/widgets.h"
#include "screens/skins/workshop_screen.h"
#include "skin/places.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline screens::inline skins {
namespace {

constexpr int narrowest_with_details = 50;
constexpr int lowest_with_board = 16;
constexpr int facts_width = 22;

/// Enlarged by a whole number where that loses little room, so that every pixel is the same size.
Image at_side(const Image& tile, int side) {
    const int whole = side / tile.height() * tile.height();
    if (whole == 0)
        return resized(tile, {side, side});
    const int shown = 4 * whole >= 3 * side ? whole : side;
    return resized(tile, {shown, shown}, Resize::nearest);
}

void draw_captioned(Canvas& canvas, Rect area, Raster raster, const Image& tile,
                    std::string_view caption) {
    canvas.write_centred(cut_bottom(area, 1), caption, theme::dim);
    const Extent room = raster.pixels_in({area.width, area.height});
    raster.draw_centred(canvas.cells(), area,
                        on_chequer(at_side(tile, std::min(room.width, room.height))));
}

std::string_view name_of(ColorDepth depth) {
    constexpr std::array<std::string_view, 4> names{"no colour", "16 colours", "256 colours",
                                                    "truecolor"};
    return names.at(static_cast<std::size_t>(depth));
}

} // namespace

Grid<std::vector<Point>> WorkshopScreen::uses() {
    const BoardPainter& drawing = painter();
    const Sheet& sheet = drawing.skin().sheet();
    Grid<std::vector<Point>> squares(sheet.format().cut);
    for_each_point(scene_.spots.extent(), [&](Point square) {
        for (const Point place :
             sheet.sources(tile_at(scene_, square, drawing.look().alternative_wall)))
            if (squares[place].empty() || squares[place].back() != square)
                squares[place].push_back(square);
    });
    return squares;
}

int WorkshopScreen::sheet_size(Extent cut, ScreenSize room) const {
    return zoom_ ? sheet_picture_.bounded(*zoom_) : sheet_picture_.fitting_size(cut, room);
}

void WorkshopScreen::draw(Canvas& canvas) {
    const Grid<std::vector<Point>> squares = uses();
    Rect area = canvas.body();
    sheet_picture_.use(raster());
    if (area.width < narrowest_with_details)
        return draw_sheet(canvas, area, squares);
    const Extent cut = squares.extent();
    const int widest = area.width * (zoom_ ? 3 : 2) / 5;
    const int size = sheet_size(cut, {widest - 2, area.height - 2});
    draw_sheet(canvas,
               cut_left(area, std::clamp(sheet_picture_.size_of(cut, size).width + 2, 20, widest)),
               squares);
    const Rect details =
        cut_top(area, area.height < lowest_with_board ? area.height : area.height * 2 / 5);
    draw_board(canvas, area, squares[place_]);
    draw_tile(canvas, details, squares[place_].size());
}

void WorkshopScreen::draw_sheet(Canvas& canvas, Rect area, const Grid<std::vector<Point>>& uses) {
    const std::shared_ptr<const Skin> shown = skin();
    const Sheet& sheet = shown->sheet();
    const Rect inside = draw_frame(canvas, area,
                                   {.title = (draft_.is_saved() ? "" : "* ") + entry_.name,
                                    .bottom_left = summary_of(sheet.format())},
                                   !placing_);
    Grid<Outline> outlines(uses.extent());
    for_each_point(uses.extent(), [&](Point place) {
        const std::optional<Role> moving = animated_at(sheet.format(), place);
        if (moving && place.col < sheet.frame_count(*moving))
            outlines[place] = Outline::animated;
        else
            outlines[place] = uses[place].empty() ? Outline::unused : Outline::used;
    });
    outlines[place_] = Outline::current;
    sheet_size_ = sheet_size(uses.extent(), {inside.width, inside.height});
    sheet_picture_.draw(canvas, inside, {shown, &sheet}, sheet_size_, outlines, place_);
    if (!placing_)
        canvas.on_click(inside, [this](ScreenPoint cell) {
            choose(sheet_picture_.place_at(cell).value_or(place_));
        });
}

void WorkshopScreen::draw_board(Canvas& canvas, Rect area, const std::vector<Point>& uses) {
    Scene scene = scene_;
    for (Spot& spot : scene.spots)
        spot.animated = playing_since_ && spot.plot.piece != Piece::none;
    if (marks_uses_)
        for (const Point square : uses)
            scene.spots[square].mark = Mark::region;
    const Rect inside = area.inset(1, 1);
    BoardPainter& drawing = painter();
    place_board(inside, scene, drawing.skin());
    drawing.draw(canvas.cells(), scene, board()->layout());
    draw_frame(canvas, area,
               {.title = shows_level_ ? game().heading() : "Sample",
                .top_right = size_caption(),
                .bottom_right = view() == View::pixels
                                    ? ""
                                    : fmt::format("{} · {}", name_of(drawing.look().depth),
                                                  drawing.look().enhance ? "enhanced" : "plain")});
    if (placing_)
        return;
    canvas.on_click(inside, [this](ScreenPoint cell) {
        const Layout& layout = board()->layout();
        const std::optional<Point> square = layout.square_at(cell);
        if (!square)
            return;
        const std::vector<Point> quarters =
            draft_.sheet().sources(tile_at(scene_, *square, painter().look().alternative_wall));
        const Rect cells = layout.cells_of(*square);
        const std::size_t quarter = (2 * (cell.y - cells.y) >= cells.height ? 2U : 0U) +
                                    (2 * (cell.x - cells.x) >= cells.width ? 1U : 0U);
        if (!quarters.empty())
            choose(quarters[quarter % quarters.size()]);
    });
}

void WorkshopScreen::draw_tile(Canvas& canvas, Rect area, std::size_t uses) {
    BoardPainter& drawing = painter();
    const Sheet& sheet = drawing.skin().sheet();
    Rect inside = draw_frame(canvas, area,
                             {.title = purpose_of(sheet.format(), place_),
                              .top_right = fmt::format("tile {},{}", place_.col, place_.row)},
                             placing_.has_value())
                      .inset(1, 0);
    Image original = sheet.cut_out(place_);
    std::optional<Tile> tile = tile_from_place(sheet, place_);
    if (const std::optional<Role> role = piece(); role && playing_since_) {
        tile = {.role = *role, .frame = scene_.frame};
        original =
            sheet.figure({.role = *role,
                          .frame = frame_at(scene_.frame, std::max(1, sheet.frame_count(*role)),
                                            drawing.look().back_and_forth)});
    }
    const int side = std::min(2 * (inside.height - 1), (inside.width - facts_width) / 2 - 2);
    if (side >= 4) {
        draw_captioned(canvas, cut_left(inside, side), raster(), original, "original");
        cut_left(inside, 2);
        const Rect shown = cut_left(inside, side);
        // Beside pictures, what matters is how it looks to those who have none.
        const Scale scale = view() == View::pixels ? Scale::blocks(6) : board()->layout().scale;
        if (tile)
            draw_captioned(canvas, shown, raster(), drawing.tile(*tile, scale),
                           fmt::format("at {} px", scale.tile()));
        cut_left(inside, 2);
    }
    for (const std::string& fact : placing_ ? placing_facts() : tile_facts(uses))
        canvas.write(cut_top(inside, 1), fact);
}

std::vector<std::string> WorkshopScreen::tile_facts(std::size_t uses) const {
    const Sheet& sheet = draft_.sheet();
    const SheetFormat& format = sheet.format();
    const Point corner = format.corner(place_);
    std::vector<std::string> facts{fmt::format("{}x{} px at {},{}", format.tile.width,
                                               format.tile.height, corner.col, corner.row)};
    if (!animated_at(format, place_))
        facts.push_back(uses == 0 ? "not on this board"
                                  : fmt::format("on {} square{}", uses, uses == 1 ? "" : "s"));
    if (const std::optional<Role> role = piece()) {
        const Settings& settings = player_look().settings();
        const int delay = settings.number(Setting::frame_delay, entry_.name);
        const int frames = sheet.frame_count(*role);
        facts.insert(facts.end(),
                     {"", frames < 2 ? "no frames: it pulses" : fmt::format("{} frames", frames),
                      fmt::format("{} ms, {:.1f} a second", delay, 1000.0 / delay),
                      settings.is_on(Setting::back_and_forth, entry_.name) ? "back and forth"
                                                                           : "in a loop"});
    }
    return facts;
}

std::vector<std::string> WorkshopScreen::placing_facts() const {
    constexpr std::array keys{"none", "magenta", "top left pixel"};
    const Cutout cutout = placing_ ? placing_->cutout : Cutout{};
    return {
        fmt::format("key: {}", keys.at(static_cast<std::size_t>(cutout.key))),
        fmt::format("alpha cut: {}", cutout.alpha_cut),
        fmt::format("faint pixels: {}", cutout.half_clear ? "half" : "solid"),
        fmt::format("dither: {}", cutout.dither ? "on" : "off"),
        fmt::format("turned: {}°{}", 90 * cutout.quarter_turns, cutout.mirror ? ", mirrored" : "")};
}

} // namespace sokotty::inline screens::inline skins
