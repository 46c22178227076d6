#include "app/skins/look.h"

#include "cells/palette.h"
#include "core/error.h"
#include "render/miniature.h"
#include "store/store.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <utility>

namespace sokotty::inline app {

std::string skin_reference(const SkinLibrary& library, const SkinEntry& entry) {
    if (entry.path.empty() || library.find(entry.name) == entry)
        return entry.name;
    return std::filesystem::absolute(entry.path).string();
}

std::optional<ColorDepth> chosen_depth(const Settings& settings) {
    return parse_depth(settings.text(Setting::color));
}

FitRequest chosen_fit(const Settings& settings, Abilities abilities) {
    const auto size = [&](Setting setting) {
        const int tile = settings.number(setting);
        return tile > 0 ? std::optional(tile) : std::nullopt;
    };
    return {.view = view_named(settings.text(Setting::view)),
            .tile = size(Setting::tile),
            .pixel_tile = size(Setting::pixel_tile),
            .abilities = abilities};
}

Scale skin_scale(const Skin& skin, Extent board, ScreenSize room, FitRequest request) {
    if (request.view < View::blocks)
        request.view.reset();
    if (gets_pixels(request))
        return fitting_scale(board, room, request);
    const int largest = std::min(room.width / board.width, 2 * room.height / board.height);
    return Scale::blocks(
        request.tile && request.view != View::pixels
            ? *request.tile
            : skin.fitting_size(std::clamp(largest, min_tile_size, largest_fitted_tile)));
}

int own_tile(const Skin& skin, View view) {
    return view == View::pixels ? std::min(skin.finest_sheet().format().tile.height, max_tile_size)
                                : skin.own_size();
}

Setting tile_setting(View view) {
    return view == View::pixels ? Setting::pixel_tile : Setting::tile;
}

void Look::use_skin(const SkinEntry& entry) {
    load(entry);
    wanted_ = skin_reference(store_->skins(), entry);
    store_->settings().choose(Setting::skin, wanted_);
}

void Look::load(const SkinEntry& entry) {
    const ChosenCut cut = chosen_cut(store_->settings(), entry.name);
    skin_ = load_skin(entry, cut);
    cut_ = cut;
    entry_ = entry;
    painter_.reset();
}

void Look::follow_settings() {
    Settings& settings = store_->settings();
    const std::string wanted = settings.text(Setting::skin);
    const ChosenCut cut = chosen_cut(settings, entry_.name);
    if (skin_ && wanted == wanted_ && cut == cut_)
        return;
    const std::string before = std::exchange(wanted_, wanted);
    try {
        load(store_->skins().named(wanted));
    } catch (const Error& error) {
        problem_ = error.what();
        cut_ = cut;
        if (skin_ && wanted != before) {
            wanted_ = before;
            settings.choose(Setting::skin, before);
        }
    }
    if (!skin_) { // The choice stays: its file may only be out of reach for now.
        entry_ = SkinLibrary({}, {}).named(std::string(info_of(Setting::skin).initial));
        skin_ = load_skin(entry_, ChosenCut{});
        cut_ = chosen_cut(settings, entry_.name);
    }
}

const SkinEntry& Look::skin_entry() {
    follow_settings();
    return entry_;
}

BoardPainter& Look::painter() {
    follow_settings();
    const BlockLook look = block_look(store_->settings(), entry_.name, abilities_.depth);
    if (!painter_ || painter_->look() != look)
        painter_.emplace(skin_, look);
    return *painter_;
}

FrameTiming Look::frame_timing() {
    follow_settings();
    return sokotty::frame_timing(*skin_, store_->settings(), entry_.name);
}

std::optional<std::string> Look::take_problem() {
    return std::exchange(problem_, std::nullopt);
}

FitRequest Look::request() {
    FitRequest request = chosen_fit(store_->settings(), abilities_);
    request.crisp_size = [this](int largest) { return painter().skin().fitting_size(largest); };
    request.characters_grow = true;
    return request;
}

Scale Look::scale_for(Extent board, ScreenSize room) {
    return fitting_scale(board, room, request());
}

std::string Look::caption(Scale scale) {
    if (!scale.shows_skin())
        return std::string(name_of(scale.view));
    const bool is_chosen = request().tile_in(scale.view).has_value();
    return fmt::format("{} · {} px{}", skin_entry().name, scale.tile(), is_chosen ? "" : " · fit");
}

void Look::draw(CellBuffer& buffer, const Scene& scene, const Layout& layout) {
    const View view = layout.scale.view;
    if (view == View::ascii || (view == View::text && !has_skin_inks(abilities_.depth)))
        draw_characters(buffer, scene, layout); // No skin need be loaded.
    else
        painter().draw(buffer, scene, layout);
}

bool Look::can_animate(View view) const {
    return view == View::blocks ||
           (view == View::pixels && abilities_.graphics && abilities_.graphics->keeps_pictures);
}

bool Look::can_slide(View view) const {
    return view == View::pixels && abilities_.graphics && abilities_.graphics->has_sprites &&
           !abilities_.graphics->is_slow;
}

Scale Look::sample_scale(View view, int most_rows) {
    const int rows = std::clamp(most_rows, 1, 2);
    if (view == View::pixels && abilities_.graphics)
        return Scale::pixels(rows, abilities_.graphics->cell);
    if (view == View::blocks && rows > 1)
        return Scale::blocks(2 * rows);
    return view == View::ascii ? Scale::ascii() : Scale::text(2);
}

int Look::thumbnail_square(Extent board, ScreenSize room) {
    const Raster shown = raster_for(request());
    const Extent pixels = shown.pixels_in(room);
    return std::clamp(std::min(pixels.width / std::max(board.width, 1),
                               pixels.height / std::max(board.height, 1)),
                      1, shown.has_pictures() ? shown.cell().height : Miniature::largest_square);
}

void Look::draw_thumbnail(CellBuffer& buffer, Rect room, const Plan& plan, int square) {
    const Raster shown = raster_for(request());
    const Extent board = plan.extent();
    if (room.empty() || board.area() == 0)
        return;
    square = std::min(square, thumbnail_square(board, {room.width, room.height}));
    Extent pixels{board.width * square, board.height * square};
    if (const Extent most = shown.pixels_in({room.width, room.height});
        pixels.width > most.width || pixels.height > most.height)
        pixels = fitted(pixels, most);
    const ScreenSize size = shown.cells_for(pixels);
    const Rect area{room.x + (room.width - size.width) / 2, room.bottom() - size.height, size.width,
                    size.height};
    if (!shown.has_pictures())
        return Miniature(board, area).draw(buffer, plan, abilities_);
    Image image(shown.pixels_in(size));
    paste(image, {(image.width() - pixels.width) / 2, image.height() - pixels.height},
          resized(painter().pixels().picture(scene_of(plan), {square, square}), pixels));
    shown.draw(buffer, area, {area.x, area.y}, image);
}

} // namespace sokotty::inline app
