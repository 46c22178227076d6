#include "screens/play/coach_actions.h"

#include "core/error.h"
#include "screens/history/replay_screen.h"
#include "screens/history/shorten_actions.h"
#include "screens/kit/widgets.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_screen.h"

namespace sokotty::inline screens::inline play {
namespace {

void require_forward_play(PlayScreen& screen, const std::string& what) {
    if (screen.game().is_reversed())
        throw Error(what +
                    screen.ui().with_keys(" does not apply in reverse. {reverse} plays forward."));
}

void consult(PlayScreen& screen, const std::string& what, void (Coach::*request)()) {
    require_forward_play(screen, what);
    if (screen.game().is_solved())
        return say_solved(screen);
    screen.pointer().clear();
    (screen.coach().*request)();
}

void hint(PlayScreen& screen) {
    consult(screen, "A hint", &Coach::hint);
}

void rewind(PlayScreen& screen) {
    consult(screen, "Rewinding", &Coach::rewind);
}

void shorten(PlayScreen& screen) {
    require_forward_play(screen, "Shortening");
    const Game& game = screen.game();
    if (screen.is_test())
        throw Error("Shortening does not apply in test play.");
    if (!game.is_solved())
        throw Error(
            screen.ui().with_keys("Solve the level first, or pick a solution with {replay}."));
    require_stopped_clock(screen);
    auto replay = std::make_unique<ReplayScreen>(screen.ui(), game.set(), game.index());
    replay->show({"Your solution", game.history().tree().moves_to(game.history().present())});
    shorten_reel(*replay);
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

Coach::Means coach_means(PlayScreen& screen) {
    return {.wake = screen.ui().waker(),
            .play = [&screen](const Moves& moves) { screen.play(moves); },
            .jump = [&screen](NodeId node) { screen.jump(node); },
            .bring_into_view =
                [&screen](Square square) { screen.board()->follow(screen.shown_point(square)); },
            .note_help =
                [&screen] {
                    screen.game().note_help();
                    screen.trial().spoil();
                },
            .allowance = [&screen] { return screen.ui().session().allowance; },
            .clicks = [&screen] { return screen.path_choices().prefer; }};
}

std::optional<KeyLine> coach_line(PlayScreen& screen) {
    const Coach::Remark& remark = screen.coach().remark();
    if (remark.sentence.empty())
        return std::nullopt;
    if (const std::optional<double> progress = screen.coach().progress())
        return KeyLine{{{"cancel", "stop"}}, {remark.sentence + ' ' + progress_text(*progress)}};
    KeyLine line{{},
                 {screen.ui().with_keys(remark.sentence),
                  remark.is_bad_news ? theme::warning : theme::plain}};
    // Another hint would only repeat bad news.
    if (!remark.is_bad_news)
        line.hints.push_back({"hint", "hint"});
    return line;
}

} // namespace sokotty::inline screens::inline play
