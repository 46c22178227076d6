#pragma once
#include "screens/kit/action.h"

namespace sokotty {

/// The keys of every screen.
[[nodiscard]] const ActionGroup& common_actions();

} // namespace sokotty
