#include "term/probe.h"

#include "cells/text.h"

#include <algorithm>
#include <array>

namespace sokotty::term {
namespace {

// XTVERSION, DA2 and DA1.
constexpr std::string_view identity_questions = "\x1b[>0q\x1b[>c\x1b[c";
// Sets a direct colour and reads it back with DECRQSS; then XTGETTCAP for "RGB", and DA1.
constexpr std::string_view color_questions =
    "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m\x1bP+q524742\x1b\\\x1b[c";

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

std::string_view Probe::start() {
    round_ = Round::identity;
    return identity_questions;
}

std::string_view Probe::hear(const Reply& reply) {
    if (!is_waiting())
        return {};
    if (reply.kind == Reply::Kind::name) {
        hear_name(reply.text);
    } else if (reply.kind == Reply::Kind::model) {
        hear_model(reply.text);
    } else if (reply.kind == Reply::Kind::style && holds_test_color(reply.text)) {
        settle(ColorDepth::truecolor, "it kept a test colour exactly");
    } else if (reply.kind == Reply::Kind::capability && reply.text.starts_with("524742")) {
        settle(ColorDepth::truecolor, "it reports the RGB capability");
    } else if (reply.kind == Reply::Kind::attributes) {
        const bool ask_more = round_ == Round::identity && !finding_.settled &&
                              parameters_of(reply.text).front() >= 61;
        round_ = ask_more ? Round::color : Round::over;
        return ask_more ? color_questions : std::string_view();
    }
    return {};
}

void Probe::hear_name(const std::string& name) {
    constexpr std::array truecolor_names{"VTE",  "Konsole", "kitty", "ghostty",  "WezTerm",
                                         "foot", "iTerm2",  "tmux",  "xterm.js", "mintty"};
    name_ = clean_text(name);
    if (std::any_of(truecolor_names.begin(), truecolor_names.end(),
                    [&](const char* known) { return name.starts_with(known); }))
        settle(ColorDepth::truecolor, "it answers as " + name_);
}

void Probe::hear_model(const std::string& model) {
    const auto known = model_of(model);
    if (!known || !name_.empty())
        return;
    name_ = known->name;
    settle(known->depth, "it answers as " + name_);
}

void Probe::settle(ColorDepth depth, const std::string& reason) {
    if (!finding_.settled)
        finding_ = {std::max(depth, finding_.depth), reason};
}

} // namespace sokotty::term
