// The ways from the board to the other screens. They stand above all of those, since the editor
// has a board of its own.
#pragma once
#include "screens/kit/action.h"

namespace sokotty::inline screens {

[[nodiscard]] const ActionGroup& screen_actions();

} // namespace sokotty::inline screens
