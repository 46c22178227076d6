// Joins the coach to the play screen.
#pragma once
#include "app/play/coach.h"
#include "screens/kit/screen.h"

namespace sokotty::inline screens::inline play {

class PlayScreen;

[[nodiscard]] const ActionGroup& coach_actions();

/// Only `screen.ui()` is used before this returns.
[[nodiscard]] Coach::Means coach_means(PlayScreen& screen);

/// The coach's progress or remark, if it has either.
[[nodiscard]] std::optional<KeyLine> coach_line(PlayScreen& screen);

} // namespace sokotty::inline screens::inline play
