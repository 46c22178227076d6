#pragma once
#include "screens/kit/action.h"

namespace sokotty::inline screens::inline common {

/// YSokoban's keys for skins and sizes, for any screen that has a board().
[[nodiscard]] const ActionGroup& look_actions();

} // namespace sokotty::inline screens::inline common
