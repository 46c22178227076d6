#include "term/examination.h"

#include "term/conversation.h"
#include "term/probe.h"

namespace sokotty::term {
namespace {

void ask_terminal(Probe& probe, Probe::Topics topics, bool is_thorough) {
    using namespace std::chrono_literals;
    const auto now = [] { return std::chrono::steady_clock::now(); };
    Conversation conversation;
    if (conversation.has_input() && !is_thorough)
        return;
    Instant asked = now();
    // An answer that came after the end would be typed into the shell, so one that is sure to come
    // is given longer. Most often none comes from beyond tmux.
    const auto deadline = [&]() -> Instant {
        if (probe.is_waiting_beyond_tmux())
            return asked + (is_thorough ? 900ms : 400ms);
        if (probe.answers().round_trip)
            return asked + 10s;
        return asked + (is_thorough ? 2s : 1s);
    };
    Tty::write(probe.start(topics, asked));
    while (probe.is_waiting() && now() < deadline() && !conversation.has_ended()) {
        for (const Reply& reply : conversation.await(deadline())) {
            asked = now();
            Tty::write(probe.take(reply, asked));
        }
    }
}

} // namespace

Abilities Examination::abilities() const {
    return {.depth = colors.depth,
            .unicode = characters.unicode,
            .graphics = pictures.route ? std::optional(pictures.route->graphics()) : std::nullopt,
            .console_font = size && environment.is_linux_console()};
}

Examination examine_terminal(const ExaminationRequest& request) {
    Examination found{.environment = read_environment()};
    found.characters = adopt_locale(found.environment);
    found.entry = load_entry(found.environment.term);
    found.colors = request.depth ? chosen_colors(*request.depth)
                                 : depth_from(found.environment, found.entry.colors);
    if (request.on_terminal)
        found.size = Tty::size();
    const GraphicsChoice graphics =
        possible_choice(request.graphics, found.characters.unicode, found.colors);
    const bool has_questions =
        request.is_thorough || !found.colors.settled || graphics != GraphicsChoice::none;
    Probe probe(found.colors);
    if (request.on_terminal && has_questions && found.entry.is_ansi &&
        found.environment.is_worth_asking() && Tty::is_in_foreground())
        ask_terminal(probe, {.graphics = graphics}, request.is_thorough);
    found.colors = probe.colors();
    found.answers = probe.answers();
    found.pictures = pictures_from(found.answers, graphics, Tty::cell_size());
    if (graphics != request.graphics)
        found.pictures.reason = "they need UTF-8 and 256 colours";
    return found;
}

} // namespace sokotty::term
