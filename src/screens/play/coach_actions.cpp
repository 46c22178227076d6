#include "core/error.h"
#include "screens/history/replay_screen.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_screen.h"

namespace sokotty::inline screens::inline play {
namespace {

void require_forward_play(PlayScreen& screen, const std::string& what) {
    if (screen.game().is_reversed())
        throw Refusal(
            what + screen.ui().with_keys(" does not apply in reverse. {reverse} plays forward."));
}

/// False, having said so, if the level is solved.
bool may_ask_for(PlayScreen& screen, const std::string& what) {
    require_forward_play(screen, what);
    screen.pointer().clear();
    if (screen.game().is_solved())
        say_solved(screen);
    return !screen.game().is_solved();
}

void hint(PlayScreen& screen) {
    if (may_ask_for(screen, "A hint"))
        screen.game().hint(screen.path_choices().prefer);
}

void rewind(PlayScreen& screen) {
    if (may_ask_for(screen, "Rewinding"))
        screen.game().rewind();
}

void shorten(PlayScreen& screen) {
    require_forward_play(screen, "Shortening");
    Game& game = screen.game();
    if (screen.is_test())
        throw Error("Shortening does not apply in test play.");
    if (!game.is_solved())
        throw Refusal(
            screen.ui().with_keys("Solve the level first, or pick a solution with {replay}."));
    game.require_stopped_clock();
    auto replay = std::make_unique<ReplayScreen>(screen.ui(), screen.look(), game, game.place());
    replay->show({"Your solution", game.history().moves()});
    replay->shorten();
    screen.ui().push(std::move(replay));
}

} // namespace

const ActionGroup& coach_actions() {
    static const ActionGroup group{
        "coach",
        "When you are stuck",
        {{"hint", "c", "Hint; each press tells more", call<hint>},
         {"rewind", "!", "Go back to where it went wrong", call<rewind>},
         {"shorten", "X", "Once solved, look for a shorter solution", call<shorten>}}};
    return group;
}

} // namespace sokotty::inline screens::inline play
