#include "screens/history/shorten_actions.h"

#include "core/error.h"
#include "core/replay.h"
#include "screens/history/replay_screen.h"
#include "screens/kit/widgets.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline history {

void shorten_reel(ReplayScreen& screen) {
    if (screen.shortener().status())
        return;
    const OpenLevel record = screen.open_record();
    if (!replay(record.start(), screen.reel().moves).solves())
        throw Error("These moves do not solve the level, so they cannot be shortened.");
    screen.shortener().start(record.start(), screen.reel().moves,
                             screen.ui().settings().choice<Prefer>(Setting::prefer),
                             screen.ui().session().allowance);
}

void collect_shortened(ReplayScreen& screen) {
    const std::optional<Shortened> shortened = screen.shortener().take();
    if (!shortened)
        return;
    if (shortened->has_gained()) {
        OpenLevel record = screen.open_record();
        OpenLevel& in_play = screen.ui().game().record();
        (in_play.key() == record.key() ? in_play : record)
            .add_solution({shortened->result.moves, Origin::helped});
        screen.show({"Shortened", shortened->result.moves, true});
    }
    screen.ui().say(shortened->sentence());
}

std::optional<KeyLine> shortening_line(ReplayScreen& screen) {
    const std::optional<JobStatus> status = screen.shortener().status();
    if (!status)
        return std::nullopt;
    return KeyLine{
        {{"cancel", "stop here"}},
        {fmt::format("Shortening {} {}", progress_text(status->fraction), status->text)}};
}

const ActionGroup& shorten_actions() {
    static const ActionGroup group{
        "shortening",
        "Shortening",
        {{"shorten", "X", "Look for a shorter solution than this one", call<shorten_reel>}}};
    return group;
}

} // namespace sokotty::inline screens::inline history
