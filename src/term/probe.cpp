#include "term/probe.h"

#include "cells/text.h"
#include "term/pictures/kitty.h"
#include "term/sequences.h"

#include <algorithm>
#include <array>
#include <vector>

namespace sokotty::term {
namespace {

constexpr const char* name_question = "\x1b[>0q";          // XTVERSION.
constexpr const char* model_question = "\x1b[>c";          // DA2.
constexpr const char* attributes_question = "\x1b[c";      // DA1.
constexpr const char* registers_question = "\x1b[?1;1;0S"; // XTSMGRAPHICS.
// Sets a direct colour and reads it back with DECRQSS; then XTGETTCAP for "RGB".
constexpr const char* color_questions = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m\x1bP+q524742\x1b\\";

constexpr std::size_t speed_test_bytes = 16'384;
constexpr int most_tries_beyond_tmux = 3;

struct Model {
    std::string_view name;
    ColorDepth depth;
};

std::optional<Model> model_of(const std::string& reply) {
    std::vector<int> numbers = parameters_of(reply);
    numbers.resize(2);
    if (numbers[0] == 'T')
        return Model{"tmux", ColorDepth::truecolor};
    if (numbers[0] == 'S')
        return Model{"GNU screen", ColorDepth::ansi256};
    if ((numbers[0] == 61 || numbers[0] == 65) && numbers[1] >= 3600)
        return Model{"VTE", ColorDepth::truecolor};
    if (reply == "0;136;0")
        return Model{"PuTTY", ColorDepth::truecolor};
    if (reply == "41;320;0")
        return Model{"Termux", ColorDepth::truecolor};
    // These two answer alike in versions with and without direct colour.
    if (reply == "1;10;0")
        return Model{"mosh", ColorDepth::ansi256};
    if (reply == "1;95;0")
        return Model{"Terminal.app", ColorDepth::ansi256};
    return std::nullopt;
}

bool holds_test_color(const std::string& style) {
    std::vector<int> numbers = parameters_of(style);
    std::erase(numbers, 0); // A leading reset, and the empty colour space of the colon form.
    return numbers == std::vector{48, 2, 1, 2, 3};
}

} // namespace

std::string Probe::start(Topics topics, Instant now) {
    topics_.graphics = topics.graphics;
    has_decided_ = false;
    if (is_waiting() && !is_waiting_beyond_tmux()) {
        next_topics_ = topics;
        return {};
    }
    topics_ = topics;
    answers_ = {.name = answers_.name, .round_trip = answers_.round_trip};
    tries_beyond_tmux_ = speed_tests_ = 0;
    return begin(Round::identity, std::string(name_question) + model_question, now);
}

std::string Probe::take(const Reply& reply, Instant now) {
    std::vector<int> numbers = parameters_of(reply.text);
    numbers.resize(3);
    if (reply.kind == Reply::Kind::cell_size) // Also asked after a resize.
        answers_.cell = Extent{numbers[2], numbers[1]};
    if (!is_waiting())
        return {};
    if (reply.kind == Reply::Kind::name)
        take_name(reply.text);
    else if (reply.kind == Reply::Kind::model)
        take_model(reply.text);
    else if (reply.kind == Reply::Kind::style && holds_test_color(reply.text))
        settle(ColorDepth::truecolor, "it kept a test colour exactly");
    else if (reply.kind == Reply::Kind::capability && reply.text.starts_with("524742"))
        settle(ColorDepth::truecolor, "it reports the RGB capability");
    else if (reply.kind == Reply::Kind::registers)
        answers_.sixel_colors = numbers[2];
    else if (reply.kind == Reply::Kind::image_ok)
        answers_.takes_kitty_images = true;
    else if (reply.kind == Reply::Kind::attributes)
        return end_round(reply.text, now);
    return {};
}

std::optional<Instant> Probe::deadline() const {
    // What the player has chosen is used even if the terminal stays silent.
    const bool is_forced =
        topics_.graphics == GraphicsChoice::kitty || topics_.graphics == GraphicsChoice::sixel;
    if (is_relayed())
        return asked_ + std::chrono::seconds(round_ == Round::speed ? 10 : 1);
    if (is_waiting() && is_forced && !has_decided_)
        return asked_ + std::chrono::seconds(1);
    return std::nullopt;
}

std::string Probe::expire(Instant now) {
    if (const auto due = deadline(); !due || now < *due)
        return {};
    if (is_relayed())
        return tries_beyond_tmux_ < most_tries_beyond_tmux ? ask_outer_identity(now) : finish(now);
    has_decided_ = true;
    return {};
}

std::string Probe::begin(Round round, const std::string& questions, Instant now) {
    round_ = round;
    asked_ = now;
    bytes_before_ = std::exchange(bytes_sent_, 0);
    const std::string bytes = questions + attributes_question;
    return is_relayed() ? through_tmux(bytes) : bytes;
}

std::string Probe::end_round(const std::string& attributes, Instant now) {
    const Duration took = now - asked_;
    const std::vector<int> numbers = parameters_of(attributes);
    if (round_ == Round::outer_identity) {
        answers_.outer_name = answers_.outer_name.value_or("");
        answers_.round_trip = took;
        return ask_details(false, now);
    }
    answers_.round_trip = std::min(took, answers_.round_trip.value_or(took));
    if (round_ != Round::identity)
        return judge_speed(took, now);
    answers_.has_sixel = std::find(numbers.begin() + 1, numbers.end(), 4) != numbers.end();
    if (answers_.has_sixel && !colors_.settled && colors_.depth < ColorDepth::ansi256)
        colors_ = {ColorDepth::ansi256, "it has sixel graphics", false};
    const bool may_use_kitty =
        topics_.graphics == GraphicsChoice::automatic || topics_.graphics == GraphicsChoice::kitty;
    if (answers_.is_tmux() && may_use_kitty)
        return ask_outer_identity(now);
    return ask_details(numbers.front() >= 61, now);
}

std::string Probe::ask_outer_identity(Instant now) {
    ++tries_beyond_tmux_;
    return begin(Round::outer_identity, name_question, now);
}

std::string Probe::ask_details(bool is_vt220, Instant now) {
    std::string questions = topics_.color && is_vt220 && !colors_.settled ? color_questions : "";
    if (topics_.graphics == GraphicsChoice::automatic) {
        if (const std::optional<Protocol> protocol = likely_protocol(answers_))
            questions += (protocol == Protocol::sixel ? registers_question : kitty_query(1))
                             .append(cell_size_question);
    } else if (topics_.graphics != GraphicsChoice::none) {
        questions += cell_size_question;
    }
    return questions.empty() ? finish(now) : begin(Round::details, questions, now);
}

std::string Probe::judge_speed(Duration took, Instant now) {
    const std::optional<Protocol> protocol = likely_protocol(answers_);
    if (topics_.graphics != GraphicsChoice::automatic || !protocol)
        return finish(now);
    const LinkDemand demand =
        PictureRoute{.protocol = *protocol, .round_trip = *answers_.round_trip}.demand();
    if (round_ == Round::speed) {
        answers_.is_fast = took <= demand.time_for(speed_test_bytes);
    } else { // This round queued behind the first frame. tmux drops what a slow link cannot take.
        answers_.is_fast = !is_relayed() && bytes_before_ >= speed_test_bytes / 2 &&
                           took <= LinkDemand{demand.bytes_per_second}.time_for(bytes_before_);
    }
    // A terminal that is near is more often busy than on a slow link, so it has another chance.
    const int most_tests = demand.round_trip < std::chrono::milliseconds(100) ? 2 : 1;
    if (answers_.is_fast || speed_tests_++ >= most_tests)
        return finish(now);
    // A terminal ignores NUL, so this times the link and not the drawing.
    return begin(Round::speed, std::string(speed_test_bytes, '\0'), now);
}

std::string Probe::finish(Instant now) {
    round_ = Round::over;
    has_decided_ = true;
    const std::optional<Topics> next = std::exchange(next_topics_, std::nullopt);
    return next ? start(*next, now) : "";
}

void Probe::take_name(const std::string& name) {
    constexpr std::array truecolor_names{"VTE",      "Konsole", "kitty",  "ghostty",
                                         "WezTerm",  "foot",    "iTerm2", "tmux",
                                         "xterm.js", "mintty",  "mlterm"};
    if (is_relayed()) {
        answers_.outer_name = clean_text(name);
        return;
    }
    answers_.name = clean_text(name);
    if (std::any_of(truecolor_names.begin(), truecolor_names.end(),
                    [&](const char* known) { return name.starts_with(known); }))
        settle(ColorDepth::truecolor, "it answers as " + answers_.name);
}

void Probe::take_model(const std::string& model) {
    const auto known = model_of(model);
    if (!known || !answers_.name.empty())
        return;
    answers_.name = known->name;
    settle(known->depth, "it answers as " + answers_.name);
}

void Probe::settle(ColorDepth depth, const std::string& reason) {
    if (!colors_.settled)
        colors_ = {std::max(depth, colors_.depth), reason};
}

} // namespace sokotty::term
