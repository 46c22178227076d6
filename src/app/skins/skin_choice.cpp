#include "app/skins/skin_choice.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline app {
namespace {

const std::string& place_of(const SkinEntry& entry) {
    return entry.path.empty() ? entry.name : entry.path;
}

} // namespace

Extent chosen_cut(const Settings& settings, std::string_view skin_name) {
    return {settings.number(Setting::columns, skin_name),
            settings.number(Setting::rows, skin_name)};
}

std::shared_ptr<const Skin> load_skin(const SkinEntry& entry, const Settings& settings) {
    return load_skin(entry, chosen_cut(settings, entry.name));
}

std::shared_ptr<const Skin> load_skin(const SkinEntry& entry, Extent cut) {
    Sheet sheet = load_sheet(place_of(entry), entry.bytes(), cut);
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
