#include "app/skins/look.h"

#include "cells/palette.h"
#include "core/error.h"
#include "render/characters.h"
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
    const int tile = settings.number(Setting::tile);
    return {.view = view_named(settings.text(Setting::view)),
            .tile = tile > 0 ? std::optional(tile) : std::nullopt,
            .abilities = abilities};
}

int fitted_size(const Skin& skin, Extent board, ScreenSize room) {
    const int largest = std::min(room.width / board.width, 2 * room.height / board.height);
    return skin.fitting_size(std::clamp(largest, min_tile_size, largest_fitted_tile));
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

BlockPainter& Look::painter() {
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
    return request;
}

Scale Look::scale_for(Extent board, ScreenSize room) {
    return fitting_scale(board, room, request());
}

std::string Look::caption(Scale scale) {
    if (scale.view != View::blocks)
        return std::string(name_of(scale.view));
    return fmt::format("{} · {} px{}", skin_entry().name, scale.width,
                       request().tile ? "" : " · fit");
}

void Look::draw(CellBuffer& buffer, const Scene& scene, const Layout& layout) {
    if (layout.scale.view == View::blocks)
        painter().draw(buffer, scene, layout);
    else
        draw_characters(buffer, scene, layout);
}

} // namespace sokotty::inline app
