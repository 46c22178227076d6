// From the player's settings to a loaded skin and the way it is drawn.
#pragma once
#include "core/error.h"
#include "skin/block_look.h"
#include "skin/skin.h"
#include "store/settings/settings.h"
#include "store/skins/skin_library.h"

#include <chrono>
#include <functional>
#include <memory>

namespace sokotty::inline app {

/// The columns and rows that the player has set for a skin; 0 for each that is not set.
struct ChosenCut {
    Extent wanted;
    /// Without what was chosen in the game, which may have been for another picture of that name.
    Extent fallback;

    friend bool operator==(const ChosenCut&, const ChosenCut&) = default;
};

[[nodiscard]] ChosenCut chosen_cut(const Settings& settings, std::string_view skin_name);
[[nodiscard]] Sheet load_sheet(const SkinEntry& entry, ChosenCut cut);

/// Makes `change`, unless it cuts `entry` in a way that does not fit or names a skin that cannot be
/// loaded: then it throws Error, and nothing is stored.
void change_checked(Settings& settings, const SkinLibrary& library, const SkinEntry& entry,
                    const std::function<void(Settings&)>& change);
/// Steps the columns or rows of `entry` on to the next number that fits. Throws Error if none does.
void step_cut(Settings& settings, const SkinEntry& entry, Setting setting, int by);

/// With its companions. Throws Error that names the file and the cause.
[[nodiscard]] std::shared_ptr<const Skin> load_skin(const SkinEntry& entry,
                                                    const Settings& settings);
/// The same, for a worker thread.
[[nodiscard]] std::shared_ptr<const Skin> load_skin(const SkinEntry& entry, ChosenCut cut);

/// The message of an Error from load_skin, without the file's name.
[[nodiscard]] std::string cause_of(const Error& error, const SkinEntry& entry);

[[nodiscard]] BlockLook block_look(const Settings& settings, std::string_view skin_name,
                                   ColorDepth depth);

struct FrameTiming {
    std::chrono::milliseconds delay{};
    int steps = 0; ///< Values of Scene::frame that play the longest animation once.
};

[[nodiscard]] FrameTiming frame_timing(const Skin& skin, const Settings& settings,
                                       std::string_view skin_name);

} // namespace sokotty::inline app
