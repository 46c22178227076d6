#include "app/play/tips.h"

#include "store/library/level_tip.h"

namespace sokotty::inline app {

std::string tip_for(const Game& game, const Settings& settings) {
    const bool applies =
        settings.is_on(Setting::tips) && !game.is_reversed() && game.record().solutions().empty();
    return applies ? tip_of(game.level()) : "";
}

std::string_view rule_against(const Game& game, const Settings& settings, Direction direction) {
    const Position& position = game.position();
    const Square ahead = position.board().next(position.player(), direction);
    if (position.has_box(ahead) && position.has_box(position.board().next(ahead, direction)) &&
        !tip_for(game, settings).empty())
        return "Only one box can be pushed at a time. Try it from another side.";
    return {};
}

} // namespace sokotty::inline app
