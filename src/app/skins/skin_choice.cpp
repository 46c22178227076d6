#include "app/skins/skin_choice.h"

#include "skin/image_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline app {
namespace {

const std::string& place_of(const SkinEntry& entry) {
    return entry.path.empty() ? entry.name : entry.path;
}

} // namespace

ChosenCut chosen_cut(const Settings& settings, std::string_view skin_name) {
    const auto number = [&](Setting setting, bool unless_chosen) {
        const bool is_chosen = settings.layer(setting, skin_name) == SettingLayer::chosen;
        return unless_chosen && is_chosen ? 0 : settings.number(setting, skin_name);
    };
    return {{number(Setting::columns, false), number(Setting::rows, false)},
            {number(Setting::columns, true), number(Setting::rows, true)}};
}

Sheet load_sheet(const SkinEntry& entry, ChosenCut cut) {
    try {
        return skin::load_sheet(place_of(entry), entry.bytes(), cut.wanted);
    } catch (const Error&) {
        if (cut.fallback == cut.wanted)
            throw;
        return skin::load_sheet(place_of(entry), entry.bytes(), cut.fallback);
    }
}

void change_checked(Settings& settings, const SkinLibrary& library, const SkinEntry& entry,
                    const std::function<void(Settings&)>& change) {
    Settings changed = settings.unstored_copy();
    change(changed);
    if (const Extent cut = chosen_cut(changed, entry.name).wanted;
        cut != Extent{} && cut != chosen_cut(settings, entry.name).wanted)
        static_cast<void>(load_sheet(entry, {cut, cut}));
    for (const SettingInfo& info : all_settings())
        if (info.type == SettingType::text && changed.layer(info.id) == SettingLayer::chosen &&
            changed.text(info.id) != settings.text(info.id))
            static_cast<void>(load_skin(library.named(changed.text(info.id)), changed));
    change(settings);
}

void step_cut(Settings& settings, const SkinEntry& entry, Setting setting, int by) {
    const Image image = decode_image(place_of(entry), entry.bytes());
    Settings changed = settings.unstored_copy();
    for (int before = -1; changed.number(setting, entry.name) != before;) {
        before = changed.number(setting, entry.name);
        changed.step(setting, by, entry.name);
        try {
            static_cast<void>(recognise(entry.name, image, chosen_cut(changed, entry.name).wanted));
        } catch (const Error&) {
            continue;
        }
        return settings.choose(setting, changed.text(setting, entry.name), entry.name);
    }
    throw Error(fmt::format("No {} number of {} fits {}.", by > 0 ? "larger" : "smaller",
                            info_of(setting).name, entry.name));
}

std::shared_ptr<const Skin> load_skin(const SkinEntry& entry, const Settings& settings) {
    return load_skin(entry, chosen_cut(settings, entry.name));
}

std::shared_ptr<const Skin> load_skin(const SkinEntry& entry, ChosenCut cut) {
    Sheet sheet = load_sheet(entry, cut);
    std::vector<Companion> companions;
    for (SkinCompanion& companion : entry.companions())
        companions.push_back({companion.tile, fmt::format("{}@{}.png", entry.name, companion.tile),
                              std::move(companion.bytes)});
    auto skin = std::make_shared<const Skin>(std::move(sheet), std::move(companions));
    // A damaged companion is to be reported now, and not in the middle of a frame.
    if (!entry.path.empty())
        for (const int size : skin->companion_sizes())
            static_cast<void>(skin->sheet_for(size));
    return skin;
}

std::string cause_of(const Error& error, const SkinEntry& entry) {
    const std::string place = place_of(entry) + ": ";
    const std::string message = error.what();
    return message.starts_with(place) ? message.substr(place.size()) : message;
}

BlockLook block_look(const Settings& settings, std::string_view skin_name, ColorDepth depth) {
    return {.depth = depth,
            .enhance = settings.is_on(Setting::enhance),
            .goal_marks = settings.choice<GoalMarks>(Setting::goal_marks),
            .grid = settings.is_on(Setting::grid),
            .resize = settings.choice<Resize>(Setting::resize, skin_name),
            .alternative_wall =
                settings.choice<AlternativeWall>(Setting::alternative_wall, skin_name),
            .back_and_forth = settings.is_on(Setting::back_and_forth, skin_name)};
}

FrameTiming frame_timing(const Skin& skin, const Settings& settings, std::string_view skin_name) {
    const int frames = std::max(skin.sheet().most_frames(), standard_cut.width);
    return {std::chrono::milliseconds(settings.number(Setting::frame_delay, skin_name)),
            settings.is_on(Setting::back_and_forth, skin_name) ? 2 * frames - 2 : frames};
}

} // namespace sokotty::inline app
