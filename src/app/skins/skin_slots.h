// The skins on F3 to F8.
#pragma once
#include "store/settings/setting_table.h"

namespace sokotty::inline app {

inline constexpr int first_slot = 3;
inline constexpr int last_slot = 8;

/// Requires a number from first_slot to last_slot.
[[nodiscard]] constexpr Setting slot_setting(int number) {
    return static_cast<Setting>(static_cast<int>(Setting::slot3) + number - first_slot);
}

} // namespace sokotty::inline app
