// From the player's settings to a loaded skin and the way it is drawn.
#pragma once
#include "core/error.h"
#include "skin/block_look.h"
#include "skin/skin.h"
#include "store/settings/settings.h"
#include "store/skins/skin_library.h"

#include <chrono>
#include <memory>

namespace sokotty::inline app {

/// The columns and rows that the player has set for a skin; 0 for each that is not set.
[[nodiscard]] Extent chosen_cut(const Settings& settings, std::string_view skin_name);

/// With its companions. Throws Error that names the file and the cause.
[[nodiscard]] std::shared_ptr<const Skin> load_skin(const SkinEntry& entry,
                                                    const Settings& settings);
/// The same, for a worker thread.
[[nodiscard]] std::shared_ptr<const Skin> load_skin(const SkinEntry& entry, Extent cut);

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
