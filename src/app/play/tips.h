// Advice for a newcomer. The `tips` setting turns it off.
#pragma once
#include "app/play/game.h"

#include <string>
#include <string_view>

namespace sokotty::inline app {

/// What the level says of its idea, until it has been solved once. Empty if there is nothing.
[[nodiscard]] std::string tip_for(const Game& game, const Settings& settings);

/// Why a step in `direction` is refused. Empty on a level without a tip, and where it is plain to
/// see.
[[nodiscard]] std::string_view rule_against(const Game& game, const Settings& settings,
                                            Direction direction);

} // namespace sokotty::inline app
