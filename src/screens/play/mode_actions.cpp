#include "app/common/wording.h"
#include "core/error.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_screen.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline play {
namespace {

void toggle_reverse(PlayScreen& screen) {
    Game& game = screen.game();
    game.set_reversed(!game.is_reversed());
    if (game.is_reversed() && game.history().depth() == 0)
        screen.ui().say("Pull the boxes back to where they began. Click to start anywhere.");
}

void toggle_numbers(PlayScreen& screen) {
    Game& game = screen.game();
    game.set_numbered(!game.record().mode().numbered);
    screen.ui().say(game.record().mode().numbered ? "Each box must reach the goal with its number."
                                                  : "Any box may go on any goal.");
}

void time_limit(PlayScreen& screen, std::string_view argument) {
    const auto [time, scope] = split_word(argument);
    if (time == "off") {
        screen.game().end_trial();
        return screen.ui().say("There is no time limit.");
    }
    if (!scope.empty() && scope != "set")
        throw Error("Type :timelimit 2:00, :timelimit 10:00 set, or :timelimit off");
    const Millis limit = parse_clock(time);
    screen.game().begin_trial(limit, !scope.empty());
    screen.ui().say(fmt::format("{} for {}. The clock starts with your first move.",
                                clock_text(limit),
                                scope.empty() ? "each level" : "as many levels as you can"));
}

std::vector<std::string> complete_time_limit(std::string_view typed) {
    return starting_with({"2:00", "5:00", "10:00 set", "off"}, typed);
}

} // namespace

const ActionGroup& mode_actions() {
    static const ActionGroup group{
        "modes",
        "Other ways to play",
        {{"reverse", "B", "Pull the boxes backwards, or push again", call<toggle_reverse>},
         {"numbered", "M", "Numbers on boxes and goals on or off", call<toggle_numbers>},
         {"timelimit", "", "Play against the clock", call<time_limit>, "M:SS [set]|off",
          completing<complete_time_limit>}}};
    return group;
}

} // namespace sokotty::inline screens::inline play
